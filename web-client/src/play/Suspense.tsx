import { Dices } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { sceneParts } from "../games/scene";
import { useTable } from "../net/context";
import { stored } from "../net/stored";
import type { View } from "../net/types";
import { ROLL_MS } from "../scene/suspense";
import "./suspense.css";

export const waitsForRoom = stored("waitsForRoom", true);

function lastRollOf({ encounter }: View): number {
  if (!encounter) return 0;
  const other = sceneParts(encounter.kind).lastOtherRoll?.(encounter);
  return Math.max(encounter.last_check?.seq ?? 0, other?.seq ?? 0);
}

/** While a room screen is connected, this page learns of a roll as the die there lands. */
export function Suspense() {
  const table = useTable();
  const waits = table.roomScreen.value && waitsForRoom.value;
  useLayoutEffect(() => {
    if (!waits) return;
    table.holdFor = ({ view }) =>
      !document.hidden && lastRollOf(view) > table.seq.peek() ? ROLL_MS.hold : 0;
    return () => {
      table.holdFor = null;
    };
  }, [table, waits]);
  if (!table.hold.holding.value) return null;
  return (
    <p class="suspense figure" aria-hidden="true">
      <Dices size={20} /> Eyes on the big screen
    </p>
  );
}
