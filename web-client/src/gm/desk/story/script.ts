import type { Setup } from "../../../games/registry";
import type { Ending, Passage } from "../../../net/types";
import { isBlank } from "../../../scene/Passage";

/** Something that she has prepared to read or to hold up, and when it is for. */
export interface Cue {
  label: string;
  passage: Passage;
}

const ROWS: Record<Ending["when"], string> = {
  success: "On a success",
  costly_success: "On a costly success",
  failure: "On a failure",
  disaster: "On a disaster",
};

const written = (cues: Cue[]) => cues.filter(({ passage }) => !isBlank(passage));

export function handoutsOf({ story }: Setup): Cue[] {
  return written(
    (story?.handouts ?? []).map((passage, index) => ({ label: `Handout ${index + 1}`, passage })),
  );
}

/** The passages of the rounds in a range, in order. The opening is round 0. */
export function roundsOf({ story }: Setup, from = 0, until = Infinity): Cue[] {
  const all = [{ ...story?.opening, round: 0 }, ...(story?.rounds ?? [])];
  const within = all.filter(({ round }) => round >= from && round < until).sort((a, b) => a.round - b.round);
  return written(
    within.map((passage) => ({ label: passage.round ? `Round ${passage.round}` : "Opening", passage })),
  );
}

export function endingsOf({ story, tracks = [], cards = [] }: Setup): Cue[] {
  const nameOf = (by: string) => [...tracks, ...cards].find(({ id }) => id === by)?.name ?? by;
  return written(
    (story?.endings ?? []).map((ending) => ({
      label: ROWS[ending.when] + (ending.by ? `, by ${nameOf(ending.by)}` : ""),
      passage: ending,
    })),
  );
}

export function scriptOf(setup: Setup): Cue[] {
  return [...handoutsOf(setup), ...roundsOf(setup), ...endingsOf(setup)];
}
