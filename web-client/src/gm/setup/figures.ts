import type { Figure } from "../../games/setup";
import type { Appraisal } from "../../net/types";

/** The scene's Average difficulty. `meaning` says which checks face it. */
export function difficultyFigure(name: string, meaning: string, { dc, hard_dc }: Appraisal): Figure {
  return [name, dc, `${meaning} A Hard check’s is ${hard_dc}.`];
}

export function xpFigure({ xp }: Appraisal): Figure {
  return ["XP", xp, "What the scene is worth to the whole party. Awarding it is your call."];
}
