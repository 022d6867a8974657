import type { CombatView } from "../../net/protocol";
import { wearAt } from "../../sound/strain";
import { bell, kick, pluck, shaker, snare, tom } from "../../sound/synth/instruments";
import type { SoundParts } from "../sound";

/** War drums, and a figure that will not leave its note. */
export const sound: SoundParts<CombatView> = {
  strain({ round, hp, max_hp, enemies }) {
    const all = Object.values(enemies);
    const gone = all.filter(({ status }) => status !== "in").length / all.length;
    // A fight has no last round, so it grows late as it drags on and as the enemies thin out.
    return { late: 1 - 0.85 ** (round - 1) * (1 - gone / 2), need: 0.7, wear: wearAt(hp, max_hp) };
  },
  flavour: {
    tempo: [76, 120],
    progressions: [
      ["A2", "A2", "F2", "E2"],
      ["A2", "D2", "A2", "E2"],
      ["E2", "F2", "E2", "D2"],
      ["D2", "A2", "F2", "E2"],
    ],
    bass: ["0...............", "0.....0.....0...", "0..0..0.0..0..0."],
    figure: {
      instrument: pluck,
      patterns: ["0.....0.........", "0..0..0.0...1...", "0.00.00.0.00.21.", "3003003030030212"],
    },
    melody: bell,
    drums: [
      {
        drum: tom,
        level: 0.42,
        patterns: ["o...............", "x.....o.....o...", "x..o..x.x...o.o.", "x..o..x.x.oox.xo"],
      },
      { drum: kick, level: 0.45, patterns: ["", "x.......x......."] },
      { drum: snare, level: 0.28, patterns: ["", "", "", "....x.......x.oo", "..oox..o..oox.oo"] },
      { drum: shaker, level: 0.2, patterns: ["", "", "x.o.x.o.x.o.x.o."] },
    ],
  },
};
