import type { RaceView } from "../../net/protocol";
import { type SampleLook, sampleCard, swing } from "../../overlay/sampleParts";
import type { Sample } from "../sample";
import { crewsSample } from "../track/crewsSample";
import { trackSample } from "../track/trackSample";

const LOOK: SampleLook = {
  craft: "Night Heron",
  roles: ["driver", "operator", "navigator", "technician"],
  dice: { sides: 10, difficulty: "DV", must_beat: true },
  skill: "Drive",
  faces: [9, 3],
  chance: 0.2,
};

const alone = (beat: number): RaceView => ({
  ...trackSample(
    LOOK,
    sampleCard("Roadblock", ["driver", "operator"], { emblem: "barrier", drawing: "roadblock" }),
    beat,
  ),
  kind: "race",
  sdp: 41 - 9 * swing(beat).struck,
  max_sdp: 50,
  sp: 11,
  max_sp: 13,
  place: 1 + swing(beat).struck,
  rivals: {
    viper: { name: "Viper", successes: 3, place: 1, acted: true, base: 10 },
    static: { name: "Static", successes: 1, place: 3, acted: true, base: 8 },
  },
  last_damage: null,
});

export const sample: Sample<RaceView> = (beat, crews) => {
  const race = alone(beat);
  const { sdp, max_sdp, sp, max_sp } = race;
  const damageOf = (seat: number) => ({
    sdp: seat ? max_sdp - 5 * seat : sdp,
    max_sdp,
    sp,
    max_sp,
    last_damage: null,
  });
  return crews > 1 ? { ...race, ...crewsSample(race, { beat, crews }, damageOf, race.rivals) } : race;
};
