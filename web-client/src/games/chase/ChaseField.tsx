import type { ChaseView } from "../../net/protocol";
import { Struck, Tally } from "../../scene/art/Struck";
import { Space } from "../starship/Space";
import { Starship } from "../starship/Starship";
import { along, Course, Hazard } from "../track/Course";
import { TrackField } from "../track/trackScene";

/** The other ship flies evenly to just short of the line, so the crew is ahead while it is on pace to win. */
function pace({ needed, round, rounds, outcome, successes }: ChaseView): number {
  if (outcome?.result === "failure") return Math.max(needed + 1.5, successes);
  if (outcome) return Math.min(needed, successes) - 0.5;
  return ((needed - 0.5) * round) / (rounds + 1);
}

export function ChaseField({ encounter: chase, chance }: { encounter: ChaseView; chance: number | null }) {
  return (
    <TrackField track={chase} chance={chance} class="field-chase" lanes={1} Backdrop={Space}>
      <Course track={chase}>
        <span class="runner runner-other afloat" style={{ left: along(chase, pace(chase)) }}>
          <Starship foe={0} />
          <span class="runner-name caption">Opponent</span>
        </span>
        <span class="runner runner-ship afloat" style={{ left: along(chase, chase.successes) }}>
          <Struck damage={chase.hits} wear={chase.hits / chase.max_hits}>
            <Starship />
          </Struck>
          <Tally of="score" value={chase.successes} />
          <Tally of="damage" value={chase.hits} />
          <Hazard track={chase} />
        </span>
      </Course>
    </TrackField>
  );
}
