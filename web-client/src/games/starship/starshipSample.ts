import type { SampleLook } from "../../overlay/sampleParts";

export const STARSHIP_LOOK: SampleLook = {
  craft: "Paper Comet",
  roles: ["pilot", "gunner", "captain", "engineer"],
  dice: { sides: 20, difficulty: "DC", must_beat: false },
  skill: "Piloting",
  faces: [16, 5],
  chance: 0.65,
};
