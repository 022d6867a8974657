import type { Chart } from "../net/protocol";
import { percent } from "../ui/format";
import { toneOf } from "./tone";
import "./odds.css";

interface CurveProps {
  chart: Chart;
  level: number;
  /** Without it, the chart is only a picture. */
  onPick?(level: number): void;
}

/** The chance to win at each difficulty, as bars. Dragging across them moves the difficulty. */
export function Curve({ chart: { axis, points }, level, onPick }: CurveProps) {
  const chosen = points.findIndex((point) => point.level === level);
  const told = points.flatMap(({ level, forecast }) =>
    forecast ? `${level}: ${percent(forecast.chance)}` : [],
  );
  const labelled = (index: number) => points.length < 13 || (index - chosen) % 2 === 0;
  return (
    <figure class="odds-curve">
      <div class="odds-plot">
        <div class="odds-scale" aria-hidden="true">
          <span>100%</span>
          <span>50%</span>
        </div>
        <div class="odds-bars" role="img" aria-label={`The chance to win by ${axis}. ${told.join(", ")}`}>
          {points.map(({ level, forecast }, index) => (
            <div
              key={level}
              class={`${forecast ? toneOf(forecast.chance) : "tone-plain"} ${index === chosen ? "odds-chosen" : ""}`}
            >
              <span class="odds-bar" style={{ height: `${100 * (forecast?.chance ?? 0)}%` }} />
              {forecast && !forecast.exact && (
                <span
                  class="odds-spread"
                  style={{ bottom: `${100 * forecast.low}%`, top: `${100 - 100 * forecast.high}%` }}
                />
              )}
              {labelled(index) && <span class="odds-level figure">{level}</span>}
            </div>
          ))}
        </div>
        {onPick && (
          <input
            type="range"
            aria-label="Difficulty on the chart"
            aria-valuetext={`${axis} ${level}`}
            min={0}
            max={points.length - 1}
            value={chosen}
            onInput={(event) => onPick(points[event.currentTarget.valueAsNumber]?.level ?? level)}
          />
        )}
      </div>
      <figcaption class="eyebrow">Chance to win by {axis}</figcaption>
    </figure>
  );
}
