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

export function podiumName(podium: number): string {
  return podium === 1 ? "1st place" : `Top ${podium}`;
}

/** The podium follows the field: first place wins once there is someone to beat, and last place never comes to. */
function podiumAfter(before: TrackSetup, after: TrackSetup): TrackSetup["podium"] {
  if (!isContested(after)) return null;
  if (!isContested(before)) return 1;
  return before.podium && Math.min(before.podium, entrantsIn(after) - 1);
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
