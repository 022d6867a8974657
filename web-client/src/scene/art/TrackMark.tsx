import type { TrackView } from "../../net/protocol";

const MOST_SEGMENTS = 12;
const MOST_BARS = 6;

interface Level {
  value: number;
  goal: number;
}

/** A ring with a segment for each step, or unbroken if they are too many to count. */
function Ring({ value, goal }: Level) {
  const arc = (start: number, length: number, lit: boolean) => (
    <circle
      key={`${start} ${lit}`}
      class={lit ? "track-arc track-lit" : "track-arc"}
      r="16"
      pathLength={goal}
      stroke-dasharray={`${length} ${goal}`}
      stroke-dashoffset={-start}
      transform="rotate(-90)"
    />
  );
  if (goal > MOST_SEGMENTS) return <>{[arc(0, goal, false), arc(0, Math.min(value, goal), true)]}</>;
  const gap = goal > 1 ? goal * 0.025 : 0;
  return <>{Array.from({ length: goal }, (_, step) => arc(step + gap / 2, 1 - gap, step < value))}</>;
}

/** Bars that climb. Only reaching the goal lights the last. */
function Alarm({ value, goal }: Level) {
  const bars = Math.min(goal, MOST_BARS);
  const lit = value >= goal ? bars : Math.min(bars - 1, Math.ceil((value * bars) / goal));
  const width = 38 / bars;
  return (
    <>
      {Array.from({ length: bars }, (_, bar) => {
        const height = 6 + (28 * (bar + 1)) / bars;
        return (
          <rect
            key={bar}
            class={bar < lit ? "track-bar track-lit" : "track-bar"}
            x={-18 + bar * width}
            y={17 - height}
            width={width - 2}
            height={height}
          />
        );
      })}
    </>
  );
}

function Hands({ share }: { share: number }) {
  return <path class="track-hand" d="M0 1V-9" transform={`rotate(${360 * Math.min(share, 1)})`} />;
}

const GEM = "M0-8 7 0 0 8-7 0z";

function Drawing({ value, goal, ends, per_round }: TrackView) {
  if (!goal) return <path class="track-gem" d={GEM} transform="scale(1.7)" />;
  if (ends === "failure" && per_round === 0) return <Alarm value={value} goal={goal} />;
  return (
    <>
      <Ring value={value} goal={goal} />
      {per_round === 0 ? <path class="track-gem" d={GEM} /> : <Hands share={value / goal} />}
    </>
  );
}

/** A clock if it moves by itself, an alarm if it loses the scene, and otherwise points. */
export function TrackMark({ track }: { track: TrackView }) {
  return (
    <svg class="track-mark" viewBox="-20 -20 40 40" aria-hidden="true">
      <Drawing {...track} />
    </svg>
  );
}
