import { useRef } from "preact/hooks";
import { roomParts } from "../../games/room";
import { useTable } from "../../net/context";
import { CrewStrip, Scene, Tracks } from "../../scene";
import { contestOf } from "../../scene/contest";
import { hasCrews } from "../../scene/crews";
import { useRolls } from "../../scene/LastRoll";
import { RollLine } from "../../scene/RollLine";
import { Shown } from "../../scene/Shown";
import type { Frame } from "../director/beats";
import { Awaited } from "./Awaited";
import { Plans } from "./Plans";
import "./live.css";

const MOST_ROOMY = 4;

/** A longer strip would leave each name a letter or two. */
const MOST_NAMED = 10;

/** The win meter answers the newest view, so it would tell a roll that is still in the air. */
function useChanceOnShow({ seq }: Frame): number | null {
  const table = useTable();
  const chance = useRef<number | null>(null);
  if (seq === table.seq.value) chance.current = table.meter.value;
  return chance.current;
}

/** The drawn scene. It stays under every other beat, so that its craft are seen to move when it comes back. */
export function Live({ frame, covered }: { frame: Frame; covered: boolean }) {
  const { view } = frame;
  const { encounter, showing } = view;
  const chance = useChanceOnShow(frame);
  const { check, other } = useRolls(encounter);
  if (!encounter) return null;
  const plans = encounter.outcome ? [] : (roomParts(encounter).plans?.(encounter) ?? []);
  const lanes = contestOf(encounter)?.entrants.length ?? 0;
  return (
    <div
      class="room-live ambient"
      aria-hidden={covered}
      data-packed={lanes > MOST_ROOMY ? "" : undefined}
      data-aside={plans.length > 0 || showing ? "" : undefined}
    >
      <Scene view={view} chance={chance} />
      {plans.length > 0 ? (
        <Plans view={view} plans={plans} />
      ) : (
        showing && (
          <div class="room-aside">
            <Shown showing={showing} />
          </div>
        )
      )}
      <Tracks encounter={encounter} compact wide />
      {!hasCrews(encounter) && encounter.crew.length <= MOST_NAMED && <CrewStrip view={view} />}
      <div class="room-third">
        <Awaited frame={frame} />
        {(check || other) && <RollLine view={view} />}
      </div>
    </div>
  );
}
