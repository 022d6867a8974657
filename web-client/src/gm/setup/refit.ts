import { useState } from "preact/hooks";
import type { Setup } from "../../games/registry";
import { setupParts } from "../../games/setup";
import { useGm } from "../table";
import type { Draft } from "./draft";
import { craftsIn } from "./setup";

/** Whether a craft in the form, where it differs from its namesake in the library, is to replace that. */
export interface Refit {
  differing: boolean;
  wanted: boolean;
  want(yes: boolean): void;
  /** Changing the library's own craft is taken for a refit. Changing a copy that already differed is not. */
  edited(): void;
}

function differs(craft: object, kept: object): boolean {
  const theirs: Record<string, unknown> = { ...kept };
  return Object.entries(craft).some(
    ([field, value]) => value !== undefined && JSON.stringify(value) !== JSON.stringify(theirs[field]),
  );
}

export function useRefits({ setup }: Draft<Setup>) {
  const { view, send } = useGm();
  const parts = setupParts(setup).craft;
  const crafts = craftsIn(setup);
  const shelf = parts?.shelf(view.library) ?? [];
  // Her wish is about the library's craft as it was then. It lapses if that changes, or she names another.
  const [agreed, setAgreed] = useState<Record<number, string | null>>({});

  function refitOf(index: number): Refit {
    const craft = crafts[index];
    const namesake = shelf.find(({ name }) => name === craft?.name);
    const differing = Boolean(craft && namesake && differs(craft, namesake));
    const current = JSON.stringify(namesake ?? null);
    const want = (yes: boolean) => setAgreed({ ...agreed, [index]: yes ? current : null });
    return {
      differing,
      wanted: differing && agreed[index] === current,
      want,
      edited: () => namesake && !differing && want(true),
    };
  }

  return {
    refitOf,
    async save() {
      const wanted = crafts.filter((_, index) => refitOf(index).wanted);
      if (wanted.length > 0) await send({ type: "save_content", ...parts?.content(wanted) });
    },
  };
}
