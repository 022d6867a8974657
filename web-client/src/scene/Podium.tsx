import { Trophy } from "lucide-preact";
import { coverOf } from "../games/cover";
import type { Encounter } from "../games/registry";
import { ordinal } from "../ui/format";
import { Scenery } from "./art/Scenery";
import { EntrantName, paintOfEntrant } from "./CrewMark";
import { type Contest, type Entrant, winnersOf } from "./contest";
import { EntrantCraft } from "./EntrantCraft";
import "./results.css";

const PLACES = [1, 2, 3];
/** From the left, so that the first stands in the middle. */
const SPOTS = [2, 1, 3];
const MOST_ON_A_STEP = 3;

interface StepProps {
  encounter: Encounter;
  place: number;
  tied: readonly Entrant[];
  winners: readonly Entrant[];
}

function Step({ encounter, place, tied, winners }: StepProps) {
  const room = tied.length > MOST_ON_A_STEP ? MOST_ON_A_STEP - 1 : tied.length;
  const shown = [...tied].sort((one, other) => Number(other.crew) - Number(one.crew)).slice(0, room);
  const [first] = shown;
  if (!first) return null;
  return (
    <li class={paintOfEntrant(first)} style={{ order: SPOTS.indexOf(place), "--place": place }}>
      <span class="podium-step figure">
        {tied.some((entrant) => winners.includes(entrant)) && <Trophy role="img" aria-label="Winner" />}
        {ordinal(place)}{" "}
      </span>
      <span class="podium-crafts">
        {shown.map((entrant) => (
          <span key={entrant.id} class={`painted ${paintOfEntrant(entrant)}`}>
            <span class="mount">
              <EntrantCraft kind={encounter.kind} entrant={entrant} />
            </span>
          </span>
        ))}
      </span>
      <span class="podium-names">
        {shown.map((entrant) => (
          <EntrantName key={entrant.id} entrant={entrant} />
        ))}
        {room < tied.length && <span class="muted">and {tied.length - room} more</span>}
      </span>
    </li>
  );
}

/** The first three places on their steps. Ties share one, and only a winner's has a trophy. */
export function Podium({ encounter, contest }: { encounter: Encounter; contest: Contest }) {
  const placed = contest.entrants.filter(
    ({ out, successes, place }) => !out && successes > 0 && PLACES.includes(place),
  );
  if (placed.length === 0) return null;
  const winners = winnersOf(encounter, contest);
  const { Backdrop } = coverOf(encounter.kind).poster;
  return (
    <div class="podium">
      <Scenery encounter={encounter}>
        <Backdrop progress={0} />
      </Scenery>
      <ol aria-label="Podium">
        {PLACES.map((place) => (
          <Step
            key={place}
            encounter={encounter}
            place={place}
            tied={placed.filter((entrant) => entrant.place === place)}
            winners={winners}
          />
        ))}
      </ol>
    </div>
  );
}
