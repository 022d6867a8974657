import type { CardView } from "../net/protocol";
import { Picture } from "../pictures/Picture";
import { words } from "../ui/format";
import { Drawing } from "./art/Drawing";
import { listed } from "./wording";
import "./card.css";

export function rolesOf(card: CardView): string {
  return words(listed(card.roles, "disjunction"));
}

/** All that a card says, but its name. */
export function CardText({ card }: { card: CardView }) {
  return (
    <>
      {card.picture ? (
        <Picture id={card.picture} alt="" class="card-picture" />
      ) : (
        <Drawing card={card} class="card-picture" />
      )}
      {card.text && <p dir="auto">{card.text}</p>}
      {card.needs && <p class="card-needs">{card.needs}</p>}
      {card.roles.length > 0 && <p class="muted">For: {rolesOf(card)}</p>}
      {card.skills && <p class="muted">Skills: {card.skills}</p>}
      {card.difficulty && <p class="muted">Difficulty: {card.difficulty}</p>}
      {card.consequences.length > 0 && (
        <dl class="consequences">
          {card.consequences.map(({ when, what, tone }) => (
            <div key={when + what} class={`tone-${tone}`}>
              <dt class="caption">{when}</dt>
              <dd>{what}</dd>
            </div>
          ))}
        </dl>
      )}
    </>
  );
}

export function CardFace({ card }: { card: CardView }) {
  return (
    <div class="stack tight">
      <p class="figure" dir="auto">
        {card.name}
      </p>
      <CardText card={card} />
    </div>
  );
}
