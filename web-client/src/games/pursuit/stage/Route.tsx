import { Flag } from "lucide-preact";
import type { PursuitView } from "../../../net/protocol";
import { emblemOf } from "../../../scene/art/emblems";
import { leadOf } from "./standing";

/** The room before the start, in obstacles, which a pursuer has however far back it is. */
const RUN_UP = 1.2;

/** The whole course. Obstacle `n` lies between positions `n` and `n + 1`. */
export function Route({ chase }: { chase: PursuitView }) {
  const { length, cleared, reached, foe, mode } = chase;
  const before = mode === "run_away" ? RUN_UP : 0;
  function at(position: number): string {
    const drawn = position < 0 ? -before * (1 - 0.5 ** -position) : Math.min(position, length);
    return `${(100 * (before + drawn)) / (before + length)}%`;
  }
  return (
    <div class="route" aria-hidden="true">
      <div class="route-line" style={{ "--legs": before + length }}>
        <span class="route-run" style={{ width: at(cleared) }} />
        {Array.from({ length }, (_, leg) => {
          const known = reached[leg];
          const Emblem = emblemOf(known);
          const state =
            leg < cleared ? "cleared tone-good" : known ? "faced tone-warn" : "unknown tone-plain";
          return (
            <span
              key={leg}
              class={`route-leg route-${state}`}
              style={{ left: at(leg + 0.5) }}
              title={known?.name}
            >
              {known && <Emblem />}
            </span>
          );
        })}
        <Flag class="route-end" />
        {foe !== null && <span class="route-foe" style={{ left: at(cleared - leadOf(chase)) }} />}
        <span class="route-crew" style={{ left: at(cleared) }} />
      </div>
    </div>
  );
}
