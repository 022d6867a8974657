import type { Encounter } from "../games/registry";
import type { Offers, PlayerView, SheetView } from "../net/types";
import { asCrew, crewOfMember } from "../scene/crews";
import { headlineOf } from "./headline";
import { isAboard } from "./Roster";

/** Where a character's crew is in the scene. No other crew's roll changes it while that crew plays. */
export function stepOf(encounter: Encounter | null, character: string): string {
  if (!encounter || !isAboard(encounter, character)) return `${encounter?.scene} aside`;
  const crew = crewOfMember(encounter, character)?.id;
  return `${encounter.scene} ${encounter.round} ${crew} ${asCrew(encounter, crew).phase}`;
}

/** Those of a player's characters whose move it is, and a name for that move which changes with the next. */
export function callsOn(view: PlayerView, offers: Offers | null, mine: SheetView[]) {
  const ids = mine.map(({ id }) => id);
  const aboard = ids.filter((id) => isAboard(view.encounter, id));
  // A spare character that could join a crew does not call a player who is already in one.
  const up = (aboard.length > 0 ? aboard : ids).filter((id) => headlineOf(view, offers, id).active);
  const steps = new Set(up.map((id) => stepOf(view.encounter, id)));
  return { up, move: [...steps].join() || null };
}
