import type { PursuitView } from "../../../net/protocol";
import { count } from "../../../ui/format";
import type { Opposition } from "../../scene";

/** The other side's name follows `doing`, `success` and `failure`. */
const WORDS = {
  run_away: { unnamed: "the pursuer", doing: "Fleeing", success: "Escaped", failure: "Caught by" },
  chase_down: { unnamed: "the quarry", doing: "Pursuing", success: "Caught", failure: "Did not catch" },
  competitive: { unnamed: "the rival", doing: "Racing", success: "Beat", failure: "Lost to" },
  beat_the_clock: { unnamed: "the clock", doing: "Racing", success: "Beat", failure: "Lost to" },
};

export function oppositionOf({ mode, opponent, outcome }: PursuitView): Opposition {
  const words = WORDS[mode];
  return { name: words.unnamed, ...opponent, verb: words[outcome?.result ?? "doing"] };
}

/** With the one that is being played. */
export function roundsLeft({ rounds, round, outcome }: PursuitView): number {
  return (rounds ?? round) - round + (outcome ? 0 : 1);
}

/** How many obstacles the crew is ahead by. A side that has caught the other has not run past it. */
export function leadOf({ mode, cleared, foe }: PursuitView): number {
  const lead = cleared - (foe ?? cleared);
  if (mode === "run_away") return Math.max(0, lead);
  return mode === "chase_down" ? Math.min(0, lead) : lead;
}

export function scoreOf({ cleared, length }: PursuitView): string {
  return `${cleared} of ${count(length, "obstacle")} cleared`;
}

/** All that the picture of the course shows. */
export function courseInWords(chase: PursuitView): string {
  const { foe, obstacle, points } = chase;
  const lead = leadOf(chase);
  const { name } = oppositionOf(chase);
  const apart = lead
    ? `${count(Math.abs(lead), "obstacle")} ${lead > 0 ? "ahead of" : "behind"}`
    : "level with";
  const standing =
    foe === null ? `${count(roundsLeft(chase), "round")} left` : `is ${apart} \u2068${name}\u2069`;
  const facing = obstacle
    ? ` At \u2068${obstacle.name}\u2069 it has ${points} of ${count(obstacle.points, "Chase Point")}.`
    : "";
  return `The crew has ${scoreOf(chase)}, and ${standing}.${facing}`;
}
