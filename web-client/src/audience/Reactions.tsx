import { BURST_MS, brief, type Heard, marksOf, scatter, totalOf, useBursts } from "./bursts";
import { Mark, REACTIONS } from "./Mark";
import "./reactions.css";

const STAGGER_MS = 130;
const LAST_STARTS_MS = 400;

/**
 * Reactions, rising in a column at the right edge of the screen. Keep text out of that column, or move it with
 * `class`: its font size is the size of a mark, `--rise` how far one goes, and `--spread` how far to the side.
 */
export function Reactions({ from, class: extra = "" }: { from: Heard; class?: string }) {
  const bursts = useBursts(from);
  return (
    <div
      class={`reactions ${extra}`}
      aria-hidden="true"
      style={{ "--life": `${BURST_MS - LAST_STARTS_MS}ms` }}
    >
      {bursts.flatMap((burst) =>
        marksOf(burst).map((reaction, index) => (
          <span
            key={`${burst.id} ${index}`}
            class="reactions-rising"
            style={{
              "--from": scatter(burst.id * 7 + index),
              "--to": scatter(burst.id * 3 + index * 4 + 1),
              animationDelay: `${index * STAGGER_MS}ms`,
            }}
          >
            <Mark reaction={reaction} />
          </span>
        )),
      )}
      {REACTIONS.map((reaction) => {
        const total = totalOf(bursts, reaction);
        return (
          <span key={reaction} class="reactions-still" data-heard={total > 0 ? reaction : undefined}>
            <Mark reaction={reaction} />
            <b>{brief(total)}</b>
          </span>
        );
      })}
    </div>
  );
}
