import { Dices, Hand } from "lucide-preact";
import { sceneParts } from "../games/scene";
import { useTable, useView } from "../net/context";
import { stored } from "../net/stored";
import type { Dice } from "../net/types";
import { asCrew, crewById, crewOfMember } from "../scene/crews";
import { Button } from "../ui";
import { DicePad } from "./DicePad";
import { diceName } from "./dice";
import "./roller.css";

/** Remembered, so that someone who rolls real dice finds the pad already open. */
export const realDice = stored("real-dice", false);

interface RollerProps {
  /** Whoever the command is by. */
  by: string;
  dice: Dice;
  label?: string;
  /** With no faces, the server rolls. */
  onRoll(faces?: number[]): void;
}

export function Roller({ by, dice, label = "Roll", onRoll }: RollerProps) {
  const sent = useTable()
    .waiting.value.filter(
      (command) => command.type === "roll" || command.type === "assist" || command.type === "reroll",
    )
    .find((command) => command.by === by);
  const whole = useView().encounter;
  const crew = (crewOfMember(whole, by) ?? crewById(whole, by))?.id;
  const encounter = whole && asCrew(whole, crew);
  const other = encounter && sceneParts(encounter.kind).lastOtherRoll?.(encounter, crew)?.seq;
  // Faces that were typed for one roll never go toward the next. Another crew's rolls leave them alone.
  const roll = JSON.stringify([by, dice, encounter?.scene, encounter?.round, encounter?.phase, other]);
  const toggle = () => {
    realDice.value = !realDice.value;
  };
  return (
    <div class="roller">
      {realDice.value ? (
        <DicePad key={roll} dice={dice} sent={sent && (sent.dice ?? [])} onRoll={onRoll} />
      ) : (
        <Button
          variant="primary"
          size="large"
          icon={Dices}
          data-first
          aria-busy={Boolean(sent)}
          onClick={() => sent || onRoll()}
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
