import { useEffect, useRef, useState } from "preact/hooks";
import { useTable } from "../net/context";
import type { PlayerView, SheetView } from "../net/types";
import { crewPicksOf } from "./CrewPicker";
import { isAboard } from "./Roster";

/**
 * Which of a player's characters is on the screen, and those that are in the scene or could join it. One that
 * has just become theirs and needs a crew comes to the front, and `onNewcomer` is called.
 */
export function useCharacter(
  { encounter }: PlayerView,
  mine: [SheetView, ...SheetView[]],
  onNewcomer: () => void,
) {
  const offers = useTable().offers.value;
  const [chosen, choose] = useState<string>();
  const known = useRef(mine.map(({ id }) => id));
  const aboard = mine.filter(({ id }) => isAboard(encounter, id));
  const crewless = mine.filter(
    (sheet) => !aboard.includes(sheet) && crewPicksOf(offers, sheet.id).length > 0,
  );

  useEffect(() => {
    const newcomer = crewless.find(({ id }) => !known.current.includes(id));
    known.current = mine.map(({ id }) => id);
    choose(newcomer?.id);
    if (newcomer) onNewcomer();
  }, [encounter?.scene, mine.length]);

  const sheet = mine.find(({ id }) => id === chosen) ?? aboard[0] ?? crewless[0] ?? mine[0];
  return { sheet, choose, inScene: mine.filter((one) => aboard.includes(one) || crewless.includes(one)) };
}
