import type { RaceView } from "../../net/protocol";
import { kick, pluck, pulse, shaker, snare } from "../../sound/synth/instruments";
import type { SoundParts } from "../sound";
import { trackStrain } from "../track/trackStrain";

/** A night drive: octaves in the bass, and a kick on every beat. */
export const sound: SoundParts<RaceView> = {
  strain: (race) => trackStrain(race, ({ sdp, max_sdp }) => ({ left: sdp, of: max_sdp })),
  flavour: {
    tempo: [98, 140],
    progressions: [
      ["A2", "A2", "F2", "G2"],
      ["D2", "F2", "A2", "G2"],
      ["A2", "E2", "F2", "D2"],
      ["F2", "D2", "A2", "A2"],
    ],
    bass: ["0.....0.....0...", "0.0.0.0.0.0.0.0.", "0.3.0.3.0.3.0.3.", "0.330.330.330.32"],
    figure: {
      instrument: pulse,
      patterns: ["..2.......3.....", "2..3..2...1..2..", "3..2..3.2..4..2.", "3.323.324.323.21"],
    },
    melody: pluck,
    drums: [
      { drum: kick, level: 0.5, patterns: ["", "x.......x.......", "x...x...x...x...", "x...x...x...x..."] },
      { drum: shaker, level: 0.24, patterns: ["..o...o...o...o.", "..x...x...x...x.", "ooxoooxoooxoooxo"] },
      { drum: snare, level: 0.34, patterns: ["", "", "", "....x.......x...", "....x.......x..o"] },
    ],
  },
};
