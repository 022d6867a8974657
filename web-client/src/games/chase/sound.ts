import type { ChaseView } from "../../net/protocol";
import { bell, kick, pluck, shaker, snare } from "../../sound/synth/instruments";
import type { SoundParts } from "../sound";
import { trackStrain } from "../track/trackStrain";

/** Rippling arpeggios over a gallop. */
export const sound: SoundParts<ChaseView> = {
  strain: (chase) => trackStrain(chase, ({ hits, max_hits }) => ({ left: max_hits - hits, of: max_hits })),
  flavour: {
    tempo: [88, 132],
    progressions: [
      ["A2", "F2", "C3", "G2"],
      ["A2", "G2", "F2", "G2"],
      ["A2", "C3", "D3", "F2"],
      ["F2", "G2", "A2", "E2"],
    ],
    bass: ["0...............", "0.....0.0.......", "0...0.0.0...0.0.", "0.000.000.000.30"],
    figure: {
      instrument: pluck,
      patterns: ["0...2...3...2...", "0.2.3.2.1.2.3.2.", "0.23.21.0.23.432", "0123432101234323"],
    },
    melody: bell,
    drums: [
      { drum: kick, level: 0.5, patterns: ["", "x.......o.......", "x.....o.x.......", "x...x...x...x..o"] },
      {
        drum: shaker,
        level: 0.22,
        patterns: ["", "", "..x...x...x...x.", "o.x.o.x.o.x.o.x.", "o.xoo.xoo.xoo.xo"],
      },
      { drum: snare, level: 0.3, patterns: ["", "", "....x.......x..."] },
    ],
  },
};
