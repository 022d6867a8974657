import { useState } from "preact/hooks";
import { setupParts } from "../../games/gm";
import type { GameKind, Setup } from "../../games/registry";
import { useLoad } from "../../net/loading";
import { stored } from "../../net/stored";
import type { Appraisal } from "../../net/types";
import { useGm } from "../table";
import { forTonight, freshSetup, withoutLostCards } from "./setup";
import { useStock } from "./stock";

/** Only what she has changed, so that the rest follows the table. It outlasts a visit to another page. */
const drafts = stored<Record<string, Partial<Setup> | undefined>>("setups", {}, "sessionStorage");
/** The seq at which she began each draft. */
const begun = stored<Record<string, number | undefined>>("setupsBegun", {}, "sessionStorage");

/** What she has changed in a form and not saved. `name` is a prepared scene's id, or empty for a new scene. */
export function useEdits(game: GameKind, name: string) {
  const { table } = useGm();
  const key = `${table.table} ${game} ${name}`;
  const store = (next: Partial<Setup> | undefined) => {
    begun.value = { ...begun.value, [key]: next && (begun.value[key] ?? table.seq.peek()) };
    drafts.value = { ...drafts.value, [key]: next };
  };
  return {
    edits: drafts.value[key],
    since: begun.value[key],
    change: (more: Partial<Setup>) => store({ ...drafts.peek()[key], ...more } as Partial<Setup>),
    discard: () => store(undefined),
  };
}

/** A scene being set up, and what the rules make of it. */
export function useDraft(game: GameKind, base: Setup | undefined, name: string, satOut: readonly string[]) {
  const { table, view } = useGm();
  const [suggestedCr, setSuggestedCr] = useState(1);
  const { edits, since, change, discard } = useEdits(game, name);
  const typed = { ...(base ?? freshSetup(game, view, suggestedCr, satOut)), ...edits } as Setup;
  const setup = withoutLostCards(forTonight(typed, view), useStock(game).has);
  const lack = setupParts(setup).lack(setup);

  const appraisal = useLoad(
    async (signal) => {
      if (lack) return null;
      const json = { ...setup, title: null, notes: "" };
      const answer = await table.request<Appraisal>("appraisal", { json, signal });
      setSuggestedCr(answer.suggested_cr);
      return answer;
    },
    [JSON.stringify([{ ...setup, title: null, notes: "" }, view.characters, view.library.cards])],
  );

  return {
    setup,
    /** The same to keep for later, when it will take the roles that the crew has then unless she named some. */
    toKeep: { ...setup, roles: typed.roles && Object.keys(typed.roles).length > 0 ? setup.roles : {} },
    /** What must be filled in before the rules can say anything. */
    lack,
    appraisal,
    edited: edits !== undefined,
    since,
    change,
    discard,
  };
}

export type Draft<S extends Setup = Setup> = Omit<ReturnType<typeof useDraft>, "setup" | "change"> & {
  setup: S;
  change(edits: Partial<S>): void;
};
