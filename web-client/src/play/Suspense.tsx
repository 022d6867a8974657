import { Dices } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { sceneParts } from "../games/scene";
import { useTable } from "../net/context";
import { stored } from "../net/stored";
import type { Command, View } from "../net/types";
import { ROLL_MS } from "../scene/suspense";
import "./suspense.css";

export const waitsForRoom = stored("waitsForRoom", true);

const CHOICES: Command["type"][] = ["declare", "take_role", "back_plan"];

function lastRollOf({ encounter }: View): number {
  if (!encounter) return 0;
  const other = sceneParts(encounter.kind).lastOtherRoll?.(encounter);
  return Math.max(encounter.last_check?.seq ?? 0, other?.seq ?? 0);
}

/** While a room screen is connected, this page learns of a roll as the die there lands. */
export function Suspense() {
  const table = useTable();
  useLayoutEffect(() => {
    table.holdFor = ({ view }) => {
      // `roomScreen` is false for the first view on a new link, whose rolls are long over.
      const watching = table.roomScreen.peek() && waitsForRoom.peek() && !document.hidden;
      // A roll that was tapped meanwhile goes out only once its declaration is on the screen.
      const choosing = table.waiting.peek().some(({ type }) => CHOICES.includes(type));
      return watching && !choosing && lastRollOf(view) > table.seq.peek() ? ROLL_MS.hold : 0;
    };
    return () => {
      table.holdFor = null;
    };
  }, [table]);
  if (!table.hold.holding.value) return null;
  return (
    <p class="suspense figure" aria-hidden="true">
      <Dices size={20} /> Eyes on the big screen
    </p>
  );
}
