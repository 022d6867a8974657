import type { ChaseView } from "../net/protocol";
import { Starship } from "./art/Starship";
import { Struck, Tally } from "./art/Struck";
import { along, Course, Hazard } from "./Course";

/** The other ship flies evenly to just short of the line, so the crew is ahead while it is on pace to win. */
function pace({ needed, round, rounds, outcome, successes }: ChaseView): number {
  if (outcome?.result === "failure") return Math.max(needed + 1.5, successes);
  if (outcome) return Math.min(needed, successes) - 0.5;
  return ((needed - 0.5) * round) / (rounds + 1);
}

export function ChaseField({ chase }: { chase: ChaseView }) {
  return (
    <Course track={chase}>
      <span class="runner runner-other" style={{ left: along(chase, pace(chase)) }}>
        <Starship foe={0} />
        <span class="runner-name caption">Opponent</span>
      </span>
      <span class="runner runner-ship" style={{ left: along(chase, chase.successes) }}>
        <Struck damage={chase.hits} wear={chase.hits / chase.max_hits}>
          <Starship />
        </Struck>
        <Tally of="score" value={chase.successes} />
        <Tally of="damage" value={chase.hits} />
        <Hazard track={chase} />
      </span>
    </Course>
  );
}
