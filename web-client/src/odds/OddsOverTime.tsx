import { Play } from "lucide-preact";
import type { MeterHistory } from "../net/protocol";
import { Button } from "../ui/Button";
import { percent } from "../ui/format";
import { turningPointText } from "./history";
import "./odds.css";

interface Props {
  history: MeterHistory;
  /** Where the replay stands. */
  seq: number;
  onSeek(seq: number): void;
}

/** A chase's chance to win after each move, with its turning point. */
export function OddsOverTime({ history, seq, onSeek }: Props) {
  const { points, turning_point } = history;
  if (points.length < 2) return null;
  const x = (index: number) => (100 * index) / (points.length - 1);
  const line = points.map(({ chance }, index) => `${x(index)},${100 - 100 * chance}`).join(" ");
  const spot = (index: number) => ({
    left: `${x(index)}%`,
    bottom: `${100 * (points[index]?.chance ?? 0)}%`,
  });
  const turn = points.findIndex((point) => point.seq === turning_point);
  const now = Math.max(0, points.filter((point) => point.seq <= seq).length - 1);
  const starts = points.flatMap(({ round }, index) =>
    round === points[index - 1]?.round ? [] : { round, index },
  );
  const every = Math.ceil(starts.length / 10);
  return (
    <figure class="odds-time stack tight">
      <figcaption class="eyebrow">
        The chance to win, round by round{points.some(({ exact }) => !exact) && " (simulated at first)"}
      </figcaption>
      <div class="odds-plot">
        <div class="odds-scale" aria-hidden="true">
          <span>100%</span>
          <span>50%</span>
        </div>
        <div class="odds-line" role="img" aria-label={points.map(({ chance }) => percent(chance)).join(", ")}>
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <polygon points={`0,100 ${line} 100,100`} />
            <polyline points={line} />
          </svg>
          {starts.map(({ round, index }, order) => (
            <span key={round} class="odds-round figure" style={{ left: `${x(index)}%` }}>
              {order % every === 0 && round}
            </span>
          ))}
          {turn > 0 && <span class="odds-turn" style={spot(turn)} />}
          <span class="odds-now" style={spot(now)} />
        </div>
      </div>
      {turning_point !== null && (
        <div class="row">
          <p class="grow small">
            <span class="odds-turn" /> {turningPointText(history)}
          </p>
          <Button
            size="small"
            icon={Play}
            aria-label="Show the turning point"
            onClick={() => onSeek(turning_point)}
          >
            Show
          </Button>
        </div>
      )}
    </figure>
  );
}
