import type { Encounter } from "../games/registry";
import { sceneParts } from "../games/scene";
import { ordinal } from "../ui/format";
import { EntrantName } from "./CrewMark";
import { type Contest, type Entrant, outcomeFor } from "./contest";
import { asCrew } from "./crews";
import { verdictOf } from "./wording";

interface OrderProps {
  encounter: Encounter;
  contest: Contest;
  /** The crew to mark. */
  own: string | undefined;
  /** Whether each crew's losses stand under its name. */
  losses: boolean;
}

function Result({
  encounter,
  entrant,
  losses,
}: Pick<OrderProps, "encounter" | "losses"> & { entrant: Entrant }) {
  const outcome = outcomeFor(encounter, entrant);
  const played = asCrew(encounter, entrant.id);
  return (
    <>
      {outcome && (
        <span class={`ranking-result figure ${outcome.result === "success" ? "tone-good" : "tone-bad"}`}>
          {entrant.out && outcome.result === "failure" ? "Out" : verdictOf(played)}{" "}
        </span>
      )}
      <b class="ranking-score figure">
        {entrant.successes}
        <span class="visually-hidden"> successes</span>{" "}
      </b>
      {outcome && losses && (
        <span class="ranking-losses muted">
          {sceneParts(encounter.kind).losses(played, outcome).filter(Boolean).join(" · ")}
        </span>
      )}
    </>
  );
}

/** Everyone's place and successes, and each crew's result. */
export function FinalOrder({ encounter, contest: { entrants }, own, losses }: OrderProps) {
  return (
    <div class={entrants.length > 8 && !losses ? "final-order ranking ranking-long" : "final-order ranking"}>
      <p class="ranking-title">
        <b class="figure">Final order </b>
        <span class="caption">Successes</span>
      </p>
      <ol aria-label="Final order">
        {entrants.map((entrant) => (
          <li
            key={entrant.id}
            class={entrant.crew ? undefined : "ranking-rival"}
            aria-current={entrant.id === own ? "true" : undefined}
          >
            <span class="ranking-place figure">{ordinal(entrant.place)} </span>
            <span class="ranking-name">
              <EntrantName entrant={entrant} />
            </span>
            <Result encounter={encounter} entrant={entrant} losses={losses} />
          </li>
        ))}
      </ol>
    </div>
  );
}
