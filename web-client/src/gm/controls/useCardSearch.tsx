import { useState } from "preact/hooks";
import type { CardView } from "../../net/types";
import { TextField } from "../../ui";

/** Up to this many are quicker to look through than to search. */
const AT_A_GLANCE = 36;

/** Enter in a search must not send the form around it. */
const keepForm = (event: KeyboardEvent) => event.key === "Enter" && event.preventDefault();

/** A field that narrows a long list of cards by their words. A short list gets none. */
export function useCardSearch(cards: number) {
  const [typed, setTyped] = useState("");
  const words = cards > AT_A_GLANCE ? typed.toLowerCase().split(/\s+/) : [];
  return {
    field: cards > AT_A_GLANCE && (
      <TextField label="Find by name or text" value={typed} onChange={setTyped} onKeyDown={keepForm} />
    ),
    matches: ({ name, text }: CardView) =>
      words.every((word) => `${name} ${text}`.toLowerCase().includes(word)),
  };
}
