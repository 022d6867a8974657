import { Delete } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Dice } from "../net/types";
import { useHoldReload } from "../net/unfinished";
import { IconButton, toast } from "../ui";
import { ignoreEnterAfter } from "../ui/doubleTap";
import { bareKey } from "../ui/keys";
import { dicePrompt, faceOf, facesNeeded } from "./dice";

interface DicePadProps {
  dice: Dice;
  /** The faces of a roll that waits for the table. Until that is answered, the pad takes no more. */
  sent?: readonly number[];
  onRoll(faces: number[]): void;
}

/** Takes the faces of real dice, tapped or typed. */
export function DicePad({ dice, sent, onRoll }: DicePadProps) {
  const pad = useRef<HTMLFieldSetElement>(null);
  const [faces, setFaces] = useState<number[]>([]);
  const [digits, setDigits] = useState("");
  useHoldReload(faces.length > 0 || digits !== "");
  const shown = sent ?? faces;
  const needed = facesNeeded(dice, shown);

  function tap(face: number) {
    if (sent) return;
    const typed = [...faces, face];
    const complete = typed.length >= facesNeeded(dice, typed);
    setDigits("");
    setFaces(complete ? [] : typed);
    if (complete) onRoll(typed);
  }

  function type(typed: string, event: KeyboardEvent) {
    const face = faceOf(dice, typed);
    if (face !== null) ignoreEnterAfter(event);
    setDigits(face === null && !sent ? typed : "");
    if (Number.isNaN(face)) toast(`A d${dice.sides} has no ${typed}. Type the die again.`, "bad");
    else if (face !== null) tap(face);
  }

  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
      const key = dialog && !dialog.contains(pad.current) ? null : bareKey(event);
      if (key && /^\d$/.test(key)) type(digits + key, event);
      else if (key === "ENTER" && digits) tap(Number(digits));
      else if ((key === "BACKSPACE" || key === "ESCAPE") && digits) setDigits("");
      else if (key === "BACKSPACE" && faces.length > 0) setFaces(faces.slice(0, -1));
      else return;
      event.preventDefault();
    }
    // Ahead of the console's shortcuts, to which a digit is a member of the crew.
    document.addEventListener("keydown", press, true);
    return () => document.removeEventListener("keydown", press, true);
  });

  const typing = digits && `${digits}… Type the next digit, or Enter for ${digits}`;
  return (
    <>
      <p class="roller-prompt" aria-live="polite">
        {sent ? `Sending ${sent.join(", ") || "the roll"}…` : typing || dicePrompt(dice, faces)}
      </p>
      {needed > 1 && (
        <div class="roller-faces" data-repeats>
          {Array.from({ length: needed }, (_, index) => (
            <span key={index} class="figure">
              {shown[index]}
            </span>
          ))}
          <IconButton
            icon={Delete}
            label="Take back the last die"
            disabled={faces.length === 0}
            onClick={() => setFaces(faces.slice(0, -1))}
          />
        </div>
      )}
      <fieldset
        ref={pad}
        class={`roller-pad roller-d${dice.sides}`}
        aria-label={`Faces of a d${dice.sides}`}
        // Most handfuls of damage dice have a pair, which people tap in quick succession.
        data-repeats={dice.keep === "sum" || undefined}
      >
        {Array.from({ length: dice.sides }, (_, index) => index + 1).map((face) => (
          <button
            key={face}
            type="button"
            class="figure"
            data-first={face === 1 || undefined}
            data-chosen={sent?.includes(face) || `${face}` === digits || undefined}
            aria-disabled={Boolean(sent)}
            onClick={() => tap(face)}
          >
            {face}
          </button>
        ))}
      </fieldset>
    </>
  );
}
