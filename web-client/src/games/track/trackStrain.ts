import { asCrew, crewsOf } from "../../scene/crews";
import { type Strain, wearAt } from "../../sound/strain";
import type { Track } from "./types";

/** Each crew's own scene, or the scene itself where there is one crew. */
function sidesOf<T extends Track>(track: T): T[] {
  const crews = crewsOf(track);
  return crews.length > 0 ? crews.map(({ id }) => asCrew(track, id)) : [track];
}

function needOf(track: Track): number {
  const { podium, field = [], rounds, round, needed } = track;
  const left = rounds - round + 1;
  if (podium) {
    const scores = field.filter(({ out }) => !out).map(({ successes }) => successes);
    const [lastIn = 0, firstOut = 0] = scores.sort((one, other) => other - one).slice(podium - 1);
    return 1 - (lastIn - firstOut) / (left + 1);
  }
  // A score that is out of reach leaves less to play for than one that needs every round.
  const needs = sidesOf(track).map(({ successes }) => (needed - successes) / left);
  return Math.max(...needs.map((need) => (need > 1 ? 0.6 : need)));
}

export function trackStrain<T extends Track>(
  track: T,
  health: (side: T) => { left: number; of: number },
): Strain {
  const { round, rounds } = track;
  const wears = sidesOf(track)
    .map(health)
    .map(({ left, of }) => (left > 0 ? wearAt(left, of) : 0));
  return {
    late: rounds > 1 ? (round - 1) / (rounds - 1) : 1,
    need: needOf(track),
    wear: wears.reduce((sum, wear) => sum + wear) / wears.length,
  };
}
