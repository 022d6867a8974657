import { Delete, Dices, Hand } from "lucide-preact";
import { useState } from "preact/hooks";
import { useTable } from "../net/context";
import { stored } from "../net/stored";
import type { Dice } from "../net/types";
import { Button, IconButton } from "../ui";
import { diceName, dicePrompt, facesNeeded } from "./dice";
import "./roller.css";

/** Remembered, so that someone who rolls real dice finds the pad already open. */
export const realDice = stored("real-dice", false);

interface RollerProps {
  dice: Dice;
  label?: string;
  /** With no faces, the server rolls. */
  onRoll(faces?: number[]): void;
}

export function Roller({ dice, label = "Roll", onRoll }: RollerProps) {
  const busy = useTable().busy.value;
  const toggle = () => {
    realDice.value = !realDice.value;
  };
  return (
    <div class="roller">
      {realDice.value ? (
        <Pad key={JSON.stringify(dice)} dice={dice} onRoll={onRoll} />
      ) : (
        <Button
          variant="primary"
          size="large"
          icon={Dices}
          data-first
          aria-busy={busy}
          onClick={() => onRoll()}
        >
          {label} <span class="roller-die">{diceName(dice)}</span>
        </Button>
      )}
      <Button
        class="roller-switch"
        variant={realDice.value ? "quiet" : "plain"}
        size="small"
        icon={realDice.value ? Dices : Hand}
        onClick={toggle}
      >
        {realDice.value ? "App dice" : "Real dice"}
      </Button>
    </div>
  );
}

function Pad({ dice, onRoll }: RollerProps) {
  const [faces, setFaces] = useState<number[]>([]);
  const needed = facesNeeded(dice, faces);
  function tap(face: number) {
    const typed = [...faces, face];
    const complete = typed.length >= facesNeeded(dice, typed);
    setFaces(complete ? [] : typed);
    if (complete) onRoll(typed);
  }
  return (
    <>
      <p class="roller-prompt" aria-live="polite">
        {dicePrompt(dice, faces)}
      </p>
      {needed > 1 && (
        <div class="roller-faces">
          {Array.from({ length: needed }, (_, index) => (
            <span key={index} class="figure">
              {faces[index]}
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
      <fieldset class={`roller-pad roller-d${dice.sides}`} aria-label={`Faces of a d${dice.sides}`}>
        {Array.from({ length: dice.sides }, (_, index) => index + 1).map((face) => (
          <button
            key={face}
            type="button"
            class="figure"
            data-first={face === 1 || undefined}
            onClick={() => tap(face)}
          >
            {face}
          </button>
        ))}
      </fieldset>
    </>
  );
}
