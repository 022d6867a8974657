import { Trophy } from "lucide-preact";
import { coverOf } from "../games/cover";
import type { Encounter } from "../games/registry";
import { ordinal } from "../ui/format";
import { Scenery } from "./art/Scenery";
import { EntrantName, paintOfEntrant } from "./CrewMark";
import { type Contest, winnersOf } from "./contest";
import { EntrantCraft } from "./EntrantCraft";

const STEPS = 3;
/** From the left, so that the first stands in the middle. */
const SPOTS = [2, 1, 3];

/** The first three on their steps. Ties stand equally high, and only a winner holds a trophy. */
export function Podium({ encounter, contest }: { encounter: Encounter; contest: Contest }) {
  const placed = contest.entrants.filter(({ out, successes }) => !out && successes > 0).slice(0, STEPS);
  if (placed.length === 0) return null;
  const winners = winnersOf(encounter, contest);
  const { Backdrop } = coverOf(encounter.kind).poster;
  return (
    <div class="podium">
      <Scenery encounter={encounter}>
        <Backdrop progress={0} />
      </Scenery>
      <ol aria-label="Podium">
        {placed.map((entrant, index) => (
          <li
            key={entrant.id}
            class={`painted ${paintOfEntrant(entrant)}`}
            style={{ order: SPOTS[index], "--place": entrant.place }}
          >
            <span class="mount">
              <EntrantCraft kind={encounter.kind} entrant={entrant} />
            </span>
            <span class="podium-step">
              <span class="podium-place figure">
                {winners.includes(entrant) && <Trophy role="img" aria-label="Winner" />}
                {ordinal(entrant.place)}{" "}
              </span>
              <EntrantName entrant={entrant} />
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}
