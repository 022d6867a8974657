import type { ChaseView } from "../../net/protocol";
import { sampleCard, swing } from "../../overlay/sampleParts";
import type { Sample } from "../sample";
import { STARSHIP_LOOK } from "../starship/starshipSample";
import { trackSample } from "../track/trackSample";

export const sample: Sample<ChaseView> = (beat) => ({
  ...trackSample(STARSHIP_LOOK, sampleCard("Debris Cloud", ["gunner", "pilot"], "hail"), beat),
  kind: "chase",
  cr: 3,
  size: "medium",
  hits: 1 + swing(beat).struck,
  max_hits: 6,
  hull_points: 55,
  shield_points: 40,
  meter_shown: false,
});
