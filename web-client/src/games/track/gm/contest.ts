import type { Draft } from "../../../gm/setup/draft";
import type { TrackSetup } from "../types";

/** How many crews and rivals take a place. */
export function entrantsIn(setup: TrackSetup): number {
  const rivals = ("rivals" in setup && setup.rivals) || [];
  return Math.max(1, setup.crews?.length ?? 0) + rivals.length;
}

export function isContested(setup: TrackSetup): boolean {
  return entrantsIn(setup) > 1;
}

/** The podium, cut to the field so that last place does not win. */
export function fittedPodium(setup: TrackSetup): number | null {
  return Math.min(setup.podium ?? 0, entrantsIn(setup) - 1) || null;
}

/** The podium follows the field, and first place wins once there is someone to beat. */
function podiumAfter(before: TrackSetup, after: TrackSetup): number | null {
  return fittedPodium({ ...after, podium: isContested(before) ? before.podium : 1 });
}

export function withPodium<S extends TrackSetup>(draft: Draft<S>): Draft<S> {
  function change(edits: Partial<S>) {
    const after = { ...draft.setup, ...edits };
    const resized = entrantsIn(after) !== entrantsIn(draft.setup);
    draft.change(resized ? { ...edits, podium: podiumAfter(draft.setup, after) } : edits);
  }
  return { ...draft, change };
}

/** With nobody to beat, there is no podium and no series. */
export function finishedContest<S extends TrackSetup>(setup: S): S {
  if (!isContested(setup)) return { ...setup, podium: null, series: null };
  return { ...setup, series: setup.series?.trim() || null };
}
