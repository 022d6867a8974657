import type { Adversary } from "../../net/protocol";
import type { Opposition } from "../scene";
import type { Track } from "./types";

/** `line` is on the flag that wins. The opponent's name follows `doing`, `success` and `failure`. */
const WORDS = {
  flees: {
    line: "Escape",
    doing: "Fleeing",
    success: "Escaped",
    failure: "Did not escape",
    drawn: "falls behind while the crew is on pace to escape.",
  },
  pursues: {
    line: "Catch",
    doing: "Pursuing",
    success: "Caught",
    failure: "Did not catch",
    drawn: "draws nearer while the crew is on pace to catch it.",
  },
  races: {
    line: "Win",
    doing: "Racing",
    success: "Beat",
    failure: "Lost to",
    drawn: "keeps the pace that the crew must beat.",
  },
};

export function courseOf({ crew = "flees" }: Adversary) {
  return crew;
}

export function wordsFor(opponent: Adversary) {
  return WORDS[courseOf(opponent)];
}

export function oppositionOf({ opponent, outcome }: Track): Opposition | null {
  return opponent ? { ...opponent, verb: wordsFor(opponent)[outcome?.result ?? "doing"] } : null;
}
