import type { PursuitView } from "../../net/protocol";
import type { Strain } from "../../sound/strain";
import { marimba, pluck, shaker, tom, wood } from "../../sound/synth/instruments";
import type { SoundParts } from "../sound";
import { leadOf, roundsLeft } from "./stage/standing";

function strain(chase: PursuitView): Strain {
  const { mode, length, cleared, foe, gap, pace, rounds, round } = chase;
  const lead = leadOf(chase);
  const late = Math.max(cleared / length, (foe ?? 0) / length, rounds ? (round - 1) / (rounds - 1) : 0);
  switch (mode) {
    case "run_away": {
      const closeness = (pace ?? 1) / Math.max(lead, pace ?? 1);
      return { late, need: closeness, wear: 0.6 * closeness };
    }
    case "chase_down":
      return { late, need: -lead / Math.max(1, length - (foe ?? 0)), wear: gap ? (-0.8 * lead) / gap : 0 };
    case "competitive":
      return { late, need: 1 / (1 + Math.max(0, lead)), wear: 0 };
    case "beat_the_clock":
      return { late, need: (length - cleared) / roundsLeft(chase), wear: 0 };
  }
}

/** A caper on foot: a marimba, a walking bass and hand drums. */
export const sound: SoundParts<PursuitView> = {
  strain,
  flavour: {
    tempo: [92, 138],
    swing: 0.18,
    progressions: [
      ["A2", "D2", "A2", "E2"],
      ["A2", "G2", "F2", "E2"],
      ["D2", "G2", "C3", "A2"],
      ["D2", "E2", "F2", "G2"],
    ],
    bass: ["0.......2.......", "0.....2.3...2...", "0...1...2...1.2.", "0.0.2.0.3.2.1.2."],
    figure: {
      instrument: marimba,
      patterns: ["2..3....2...1...", "2..3..2.1.2..3..", "2.32.3.41.23.2.3", "2432343213234342"],
    },
    melody: pluck,
    drums: [
      { drum: wood, level: 0.25, patterns: ["", "....o.......o...", "x..o..x...o.x...", "x..x..x...x.x.o."] },
      {
        drum: tom,
        level: 0.38,
        patterns: ["", "", "x.......o.o.....", "x.....o.x.o...o.", "x..ox.o.x..ox.oo"],
      },
      { drum: shaker, level: 0.24, patterns: ["", "x.o.x.o.x.o.x.o.", "x.oox.oox.oox.oo"] },
    ],
  },
};
