import { playParts, rulesSeenOn } from "../../games/play";
import type { GameKind } from "../../games/registry";
import type { GmView, SheetView } from "../../net/types";

/** The characters that a game leaves out until the GM adds them: those made for another, at a mixed table. */
export function misfitsOf(game: GameKind, { characters }: GmView): string[] {
  const sheets = Object.values(characters);
  const fits = (sheet: SheetView) => {
    const seen = rulesSeenOn(sheet);
    return seen.length === 0 || seen.includes(playParts(game).sheet);
  };
  // A sheet that is only a name fits any game, and so makes no table mixed.
  const isBare = (sheet: SheetView) => Object.keys(sheet.skills).length + rulesSeenOn(sheet).length === 0;
  const mixed = sheets.some((sheet) => fits(sheet) && !isBare(sheet));
  return mixed ? sheets.filter((sheet) => !fits(sheet)).map(({ id }) => id) : [];
}

/** The ids of all the others. */
export function fittingCrew(game: GameKind, view: GmView): string[] {
  const misfits = misfitsOf(game, view);
  return Object.keys(view.characters).filter((id) => !misfits.includes(id));
}
