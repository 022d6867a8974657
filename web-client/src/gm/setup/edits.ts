import type { GameKind, Setup } from "../../games/registry";
import type { Option } from "../../games/setup";
import { stored } from "../../net/stored";
import { useGm } from "../table";

/** `declined` are the options that she has unticked, which the form then no longer ticks for her. */
type Edits = Partial<Setup> & { declined?: Option[] };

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
export function holdsWriting({ story, cards, tracks }: Edits = {}): boolean {
  return Boolean(story || cards?.length || tracks?.length);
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
