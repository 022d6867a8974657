import type { RowChance } from "../net/protocol";

export interface ShownRow {
  name: string;
  /** The row whose colour it has. */
  look: RowChance["row"];
  cost: string;
  chance: number;
}

const NAMES: Record<RowChance["row"], string> = {
  success: "Clean win",
  costly_success: "Costly win",
  failure: "Loss",
  disaster: "Disaster",
};

/** With a podium the place gives the result, and the row only the cost. */
function lookOf({ row, result }: RowChance): RowChance["row"] {
  if (result === "success") return row === "success" ? row : "costly_success";
  return row === "disaster" ? row : "failure";
}

function shown(row: RowChance): ShownRow {
  const { percent: lost, wrecked, chance } = row;
  const look = lookOf(row);
  // A win that the GM gave a cost is no longer clean.
  const name = look === "success" && (lost || wrecked) ? "Win" : NAMES[look];
  return { name, look, chance, cost: wrecked ? `${lost}% lost, ${wrecked}\u00a0wrecked` : `${lost}% lost` };
}

/** Those that can come about, wins first. Rows that would read alike are one. */
export function shownRows(rows: readonly RowChance[]): ShownRow[] {
  const merged = new Map<string, ShownRow>();
  for (const row of rows.filter(({ chance }) => chance > 0).map(shown)) {
    const key = `${row.name} ${row.cost}`;
    merged.set(key, { ...row, chance: row.chance + (merged.get(key)?.chance ?? 0) });
  }
  const order = Object.keys(NAMES);
  return [...merged.values()].sort((one, other) => order.indexOf(one.look) - order.indexOf(other.look));
}
