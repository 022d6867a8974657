import type { ChaseView } from "../../net/protocol";
import { Likeness } from "../../scene/art/Likeness";
import { Struck, Tally } from "../../scene/art/Struck";
import { wearOf } from "../../scene/VerdictCard";
import { Space } from "../starship/Space";
import { Starship } from "../starship/Starship";
import { along, Course, Hazard } from "../track/Course";
import { Opponent, pace } from "../track/Opponent";
import { TrackField } from "../track/trackScene";

export function ChaseField({ encounter: chase, chance }: { encounter: ChaseView; chance: number | null }) {
  return (
    <TrackField track={chase} chance={chance} class="field-chase" lanes={1} Backdrop={Space}>
      <Course track={chase}>
        {chase.opponent ? (
          <Opponent track={chase} opponent={chase.opponent}>
            <Starship foe={0} />
          </Opponent>
        ) : (
          <span class="runner runner-other afloat" style={{ left: along(chase, pace(chase)) }}>
            <Starship foe={0} />
            <span class="runner-name caption">Opponent</span>
          </span>
        )}
        <span class="runner runner-ship afloat" style={{ left: along(chase, chase.successes) }}>
          <Struck damage={chase.hits} wear={wearOf(chase, chase.hits / chase.max_hits)}>
            <Likeness picture={chase.craft_picture}>
              <Starship />
            </Likeness>
          </Struck>
          <Tally of="score" value={chase.successes} />
          <Tally of="damage" value={chase.hits} />
          <Hazard track={chase} />
        </span>
      </Course>
    </TrackField>
  );
}
