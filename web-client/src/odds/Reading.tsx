import type { Forecast, RowChance } from "../net/protocol";
import { count, percent } from "../ui/format";
import { toneOf } from "./tone";
import "./odds.css";

const ROW_NAMES: Record<RowChance["row"], string> = {
  success: "Clean win",
  costly_success: "Costly win",
  failure: "Loss",
  disaster: "Disaster",
};

/** A win that the GM gave a cost is no longer clean. */
function rowName({ row, percent: lost, wrecked }: RowChance): string {
  return row === "success" && (lost || wrecked) ? "Win" : ROW_NAMES[row];
}

function costOf({ percent: lost, wrecked }: RowChance): string {
  return wrecked ? `${lost}% lost, ${wrecked}\u00a0wrecked` : `${lost}% lost`;
}

function methodOf({ exact, low, high, games }: Forecast): string {
  return exact
    ? "Exact, with best play"
    : `${percent(low)} to ${percent(high)}, from ${count(games, "simulated game")}`;
}

export function chanceText({ exact, chance }: Forecast): string {
  return exact ? percent(chance) : `${Math.round(100 * chance)}%`;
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
  const rows = all.filter(({ chance }) => chance > 0);
  const costed = new Set(rows.map(({ row }) => row)).size < rows.length;
  if (rows.length === 0) return null;
  return (
    <div class="odds-rows">
      <div aria-hidden="true">
        {rows.map((row, index) => (
          <span key={index} class={`odds-${row.row}`} style={{ flexGrow: 100 * row.chance }} />
        ))}
      </div>
      <ul class={costed ? "odds-costed" : undefined} aria-label="Outcomes">
        {rows.map((row, index) => (
          <li key={index} class={`odds-${row.row}`} title={costOf(row)}>
            <span class="figure">{percent(row.chance)}</span> {rowName(row)}
            {costed && <small> {costOf(row)}</small>}
          </li>
        ))}
      </ul>
    </div>
  );
}
