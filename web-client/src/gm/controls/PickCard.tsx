import { Check, Lock, TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { CardView } from "../../net/types";
import { emblemOf } from "../../scene/art/emblems";
import { Name, words } from "../../ui";

interface PickCardProps {
  card: CardView;
  picked?: boolean;
  barred?: string | null;
  warning?: string | null;
  badges?: ComponentChildren;
  onPick(): void;
}

/** A card to choose, with all that it does and any reason against it written on its face. */
export function PickCard({ card, picked, barred, warning, badges, onPick }: PickCardProps) {
  const Caution = barred ? Lock : TriangleAlert;
  const Emblem = picked ? Check : card.kind === "obstacle" && emblemOf(card);
  return (
    <button
      type="button"
      class="gm-card"
      aria-pressed={picked}
      aria-disabled={Boolean(barred)}
      onClick={() => barred || onPick()}
    >
      <span class="gm-card-name figure">
        {Emblem && <Emblem size={18} aria-hidden="true" />}
        <Name>{card.name}</Name> {badges}
      </span>
      <CardGist card={card} />
      {(barred || warning) && (
        <span class="gm-card-caution">
          <Caution size={13} aria-hidden="true" /> {barred || warning}
        </span>
      )}
    </button>
  );
}

/** Who may try a card and what comes of it, in a few small lines. */
export function CardGist({ card }: { card: CardView }) {
  // An obstacle is chosen for what it can cost.
  const rows = card.consequences.filter(({ tone }) => card.kind !== "obstacle" || tone !== "good");
  // An upgrade's own text also says when it can be used.
  const stakes = card.kind === "upgrade" && card.text ? [] : rows;
  return (
    <span class="gm-gist">
      {card.roles.length > 0 && <span>{card.roles.map(words).join(" · ")} </span>}
      {stakes.length === 0 && <span class="muted">{card.text} </span>}
      {stakes.map(({ when, what, tone }) => (
        <span key={when + what} class="muted">
          {stakes.length > 1 || tone !== "plain" ? `${when}: ${what}` : what}{" "}
        </span>
      ))}
    </span>
  );
}
