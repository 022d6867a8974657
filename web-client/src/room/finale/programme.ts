import type { Encounter } from "../../games/registry";
import { seriesOf } from "../../scene/contest";
import { hasCrews } from "../../scene/crews";
import { endingOf } from "../../scene/Passage";
import { readingTime } from "../../scene/reading";

export const DEAL_MS = 3000;
const PAGE_MS = 9000;
const ENDING = { settle: 6000, longest: 90_000 };
const MOST_ON_A_PAGE = 8;

/** `ms` is how long it stays, or null for good. Of a page of awards, `dealt` are face up. */
export type Act = { ms: number | null } & (
  | { kind: "result" | "order" | "standings" | "ending" }
  | { kind: "awards"; page: number; dealt: number; dealing: boolean }
);

/** As few as hold them all, evenly filled. */
export function pagesOf<T>(items: readonly T[]): T[][] {
  const pages = Math.ceil(items.length / MOST_ON_A_PAGE);
  const start = (page: number) => Math.ceil((page * items.length) / pages);
  return Array.from({ length: pages }, (_, page) => items.slice(start(page), start(page + 1)));
}

/** What comes before the awards. */
export function openingActs(encounter: Encounter): Act[] {
  const ending = endingOf(encounter);
  const reading = Math.min(ENDING.settle + readingTime(ending?.text?.length ?? 0), ENDING.longest);
  const note = readingTime(encounter.outcome?.note?.length ?? 0);
  const acts: (Act | false | null)[] = [
    { kind: "result", ms: 8000 + note },
    hasCrews(encounter) && { kind: "order", ms: PAGE_MS },
    seriesOf(encounter) && { kind: "standings", ms: PAGE_MS },
    ending && { kind: "ending", ms: reading },
  ];
  return acts.filter((act) => act !== false && act !== null);
}

/** The `step`th act of the awards, for pages of these sizes. Once all are dealt, the pages keep turning. */
export function awardsAct(sizes: readonly number[], step: number): Act {
  const dealing = sizes.flatMap((size, page) =>
    Array.from({ length: size + 1 }, (_, dealt): Act => {
      const ms = dealt === 0 ? DEAL_MS / 2 : dealt < size ? DEAL_MS : DEAL_MS * 2;
      return { kind: "awards", page, dealt, dealing: true, ms };
    }),
  );
  const page = Math.max(0, step - dealing.length) % sizes.length;
  const ms = sizes.length > 1 ? PAGE_MS : null;
  return dealing[step] ?? { kind: "awards", page, dealt: sizes[page] ?? 0, dealing: false, ms };
}
