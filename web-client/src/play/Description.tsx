import { Quote } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Encounter } from "../games/registry";
import type { Declare } from "../net/types";
import { Name, TextField } from "../ui";

/** What the roller says they do. It is their own until they leave the field or roll, and then declared. */
export function useDescription(
  declared: string | null | undefined,
  change: (fields: Partial<Declare>) => Promise<boolean>,
) {
  const [draft, setDraft] = useState<string | null>(null);
  const gone = useRef(false);
  // A field loses the focus as it is removed, and must not then declare a move that is over.
  useLayoutEffect(
    () => () => {
      gone.current = true;
    },
    [],
  );

  async function commit() {
    if (draft === null || gone.current) return;
    const note = draft.trim() || null;
    if (note === (declared ?? null) || (await change({ note }))) {
      setDraft((typed) => (typed === draft ? null : typed));
    }
  }
  return { text: draft ?? declared ?? "", type: setDraft, commit };
}

export function Description({ text, type, commit }: ReturnType<typeof useDescription>) {
  function finish(event: Event) {
    event.preventDefault();
    // Leaving the field declares the text, and puts away a phone's keyboard, which would hide Roll.
    (event.currentTarget as Element).closest<HTMLElement>(".play-turn")?.focus({ preventScroll: true });
  }
  return (
    <form class="play-description" onSubmit={finish} onFocusOut={commit}>
      <Quote size={14} aria-hidden="true" />
      <TextField
        label="Describe it"
        hideLabel
        placeholder="Describe it, if you like"
        maxLength={500}
        value={text}
        onChange={type}
      />
    </form>
  );
}

/** The words that went with the last roll, of which a phone's scene has room only for the first few. */
export function LastDescription({ encounter: { last_check: check } }: { encounter: Encounter }) {
  if (!check?.note) return null;
  return (
    <p class="play-said small">
      <b>
        <Name>{check.name}</Name>
      </b>{" "}
      <q class="said" dir="auto">
        {check.note}
      </q>
    </p>
  );
}
