import type { Forecast } from "../net/protocol";
import { count, percent } from "../ui/format";
import { shownRows } from "./rows";
import { toneOf } from "./tone";
import "./odds.css";

function methodOf({ exact, low, high, games }: Forecast): string {
  return exact
    ? "Exact, with best play"
    : `${percent(low)} to ${percent(high)}, from ${count(games, "simulated game")}`;
}

export function simulatedText(chance: number): string {
  return `${Math.round(100 * chance)}%`;
}

export function chanceText({ exact, chance }: Forecast): string {
  return exact ? percent(chance) : simulatedText(chance);
}

/** A forecast's chance to win, and how it was reached. */
export function Headline({ forecast }: { forecast: Forecast }) {
  return (
    <div class={`odds-headline ${toneOf(forecast.chance)}`}>
      <span class="figure">{chanceText(forecast)}</span>
      <p>
        <b>to win</b>
        {!forecast.exact && `, in about ${count(Math.round(10 * forecast.rounds) / 10, "round")}`}
        <span class="muted">{methodOf(forecast)}</span>
      </p>
    </div>
  );
}

/** The chance of each row of the outcome table that can come about. A combat has none. */
export function Rows({ rows: all }: Pick<Forecast, "rows">) {
  const rows = shownRows(all);
  const costed = new Set(rows.map(({ look }) => look)).size < rows.length;
  if (rows.length === 0) return null;
  return (
    <div class="odds-rows">
      <div aria-hidden="true">
        {rows.map((row, index) => (
          <span key={index} class={`odds-${row.look}`} style={{ flexGrow: 100 * row.chance }} />
        ))}
      </div>
      <ul class={costed ? "odds-costed" : undefined} aria-label="Outcomes">
        {rows.map((row, index) => (
          <li key={index} class={`odds-${row.look}`} title={row.cost}>
            <span class="figure">{percent(row.chance)}</span> {row.name}
            {costed && <small> {row.cost}</small>}
          </li>
        ))}
      </ul>
    </div>
  );
}
