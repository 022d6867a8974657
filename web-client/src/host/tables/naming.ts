import { markOf } from "../../app/marks";
import type { TableSummary } from "../../net/types";
import { count } from "../../ui";
import { ago } from "../wording";

/** A log that is damaged from its first entry has no name. */
export function nameOf({ name, table }: TableSummary): string {
  return name || `Table ${table}`;
}

export function markAmong(table: TableSummary, all: TableSummary[]): string {
  const marked = (each: TableSummary) => ({ ...each, origin: each.origin ?? undefined });
  return markOf(marked(table), all.filter(({ name }) => name === table.name).map(marked));
}

export function factsOf({ played_at, players, scenes }: TableSummary): string {
  if (!played_at) return "Nothing of it can be read";
  const some = (amount: number, thing: string) =>
    amount ? ` · ${count(amount, thing).replace(" ", "\u00a0")}` : "";
  return `Played ${ago(played_at)}${some(players.length, "player")}${some(scenes, "scene")}`;
}
