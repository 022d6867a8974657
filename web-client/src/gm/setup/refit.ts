import { useState } from "preact/hooks";
import type { Setup } from "../../games/registry";
import { setupParts } from "../../games/setup";
import { useGm } from "../table";
import type { Draft } from "./draft";

function differs(craft: object, kept: object): boolean {
  const theirs: Record<string, unknown> = { ...kept };
  return Object.entries(craft).some(
    ([field, value]) => value !== undefined && JSON.stringify(value) !== JSON.stringify(theirs[field]),
  );
}

/** Whether the craft in the form, where it differs from its namesake in the library, is to replace that. */
export function useRefit({ setup, change }: Draft) {
  const { view, send } = useGm();
  const parts = setupParts(setup).craft;
  const craft = parts?.of(setup);
  const namesake = parts?.shelf(view.library).find(({ name }) => name === craft?.name);
  const differing = Boolean(craft && namesake && differs(craft, namesake));

  // Her wish is about the library's craft as it was then. It lapses if that changes, or she names another.
  const [agreed, setAgreed] = useState<string | null>(null);
  const current = JSON.stringify(namesake ?? null);
  const wanted = differing && agreed === current;

  return {
    differing,
    wanted,
    want: (yes: boolean) => setAgreed(yes ? current : null),
    /** Changing the library's own craft is taken for a refit. Changing a copy that already differed is not. */
    edit(edits: Partial<Setup>) {
      if (namesake && !differing) setAgreed(current);
      change(edits);
    },
    async save() {
      if (wanted && craft) await send({ type: "save_content", ...parts?.content(craft) });
    },
  };
}

export type Refit<S extends Setup = Setup> = Omit<ReturnType<typeof useRefit>, "edit"> & {
  edit(edits: Partial<S>): void;
};
