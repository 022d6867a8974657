/** Which of the library's cards join a scene. */

import type { Card } from "../../../net/types";
import { sameCard } from "../../../prep/ids";

/** One game's cards. */
export interface Shelves {
  builtIn: readonly Card[];
  library: readonly Card[];
}

export function isRewording(card: Card, { builtIn }: Shelves): boolean {
  return builtIn.some((other) => sameCard(other, card));
}

/** Her rewordings are how her table plays the game. Any other card may have been made for one scene. */
export function usualChoice(shelves: Shelves): string[] {
  return shelves.library.filter((card) => isRewording(card, shelves)).map(({ id }) => id);
}

/** Those chosen that are still there. A set-up that names none has them all. */
export function joining(chosen: readonly string[] | null | undefined, { library }: Shelves): string[] {
  return [...new Set(library.map(({ id }) => id))].filter((id) => !chosen || chosen.includes(id));
}
