import type { Flavour } from "./bed";
import { bell, marimba, shaker } from "./instruments";

/** A waiting room, in the major. */
export const LOBBY: Flavour = {
  tempo: [78, 78],
  swing: 0.25,
  progressions: [
    ["C3", "A2", "F2", "G2"],
    ["F2", "E2", "D2", "C2"],
    ["C3", "F2", "A2", "G2"],
    ["D2", "G2", "C3", "F2"],
  ],
  bass: ["0.........2....."],
  figure: { instrument: marimba, patterns: ["0..2..1...3..2.."] },
  melody: bell,
  drums: [{ drum: shaker, level: 0.12, patterns: ["....x..o....x..."] }],
};
