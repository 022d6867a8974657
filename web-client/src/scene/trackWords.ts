import type { TrackView } from "../net/protocol";
import { signed } from "../ui/format";

/** "3 of 5", or "3" with no goal. */
export function trackReading({ value, goal }: TrackView): string {
  return goal === null ? `${value}` : `${value} of ${goal}`;
}

export function hasReachedGoal({ value, goal }: TrackView): boolean {
  return goal !== null && value >= goal;
}

/** What its goal does and how it moves by itself, in a few words each. */
export function trackFacts(track: TrackView): string[] {
  const { goal, ends, per_round } = track;
  const ending = ends && `${ends === "success" ? "Win" : "Lose"} at ${goal}`;
  const aim = ending ?? (hasReachedGoal(track) && "Reached");
  return [aim, per_round !== 0 && `${signed(per_round)} a round`].filter((fact) => fact !== false);
}

export function hasSecretTrack({ tracks = {} }: { tracks?: Record<string, TrackView> }): boolean {
  return Object.values(tracks).some(({ secret }) => secret);
}
