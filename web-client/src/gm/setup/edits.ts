import type { GameKind, Setup } from "../../games/registry";
import type { Option } from "../../games/setup";
import { stored } from "../../net/stored";
import { useGm } from "../table";

type Edits = Partial<Setup> & {
  /** The options that she has unticked, which the form then no longer ticks for her. */
  declined?: Option[];
  /** Whether she has written something into a field that only this game has. */
  written?: boolean;
};

function storeIn(area: "sessionStorage" | "localStorage") {
  return {
    /** Only what she has changed, so that the rest follows the table. */
    drafts: stored<Record<string, Edits | undefined>>("setups", {}, area),
    /** The seq at which she began each draft. */
    begun: stored<Record<string, number | undefined>>("setupsBegun", {}, area),
  };
}

/** Changed numbers last as long as the tab. Her writing outlasts it. */
const passing = storeIn("sessionStorage");
const lasting = storeIn("localStorage");

/** Whether she has put in work that a few taps would not bring back. */
export function holdsWriting({ story, cards, tracks, written }: Edits = {}): boolean {
  return Boolean(story || cards?.length || tracks?.length || written);
}

/** What she has changed in a form and not saved. `name` is a prepared scene's id, or empty for a new scene. */
export function useEdits(game: GameKind, name: string) {
  const { table } = useGm();
  const key = `${table.table} ${game} ${name}`;
  const read = () => {
    const { drafts, begun } = lasting.drafts.value[key] ? lasting : passing;
    return { edits: drafts.value[key], since: begun.value[key] };
  };
  const store = (next: Edits | undefined) => {
    const since = read().since ?? table.seq.peek();
    const home = holdsWriting(next) ? lasting : passing;
    for (const each of [lasting, passing]) {
      const edits = each === home ? next : undefined;
      if (!edits && !each.drafts.value[key]) continue;
      each.begun.value = { ...each.begun.value, [key]: edits && since };
      each.drafts.value = { ...each.drafts.value, [key]: edits };
    }
  };
  return {
    ...read(),
    change: (more: Edits) => store({ ...read().edits, ...more } as Edits),
    discard: () => store(undefined),
  };
}
