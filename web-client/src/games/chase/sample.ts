import type { ChaseView } from "../../net/protocol";
import { sampleCard, swing } from "../../overlay/sampleParts";
import type { Sample } from "../sample";
import { STARSHIP_LOOK } from "../starship/starshipSample";
import { crewsSample } from "../track/crewsSample";
import { trackSample } from "../track/trackSample";

const alone = (beat: number): ChaseView => ({
  ...trackSample(
    STARSHIP_LOOK,
    sampleCard("Debris Cloud", ["gunner", "pilot"], { emblem: "hail", drawing: "debris_cloud" }),
    beat,
  ),
  kind: "chase",
  cr: 3,
  size: "medium",
  hits: 1 + swing(beat).struck,
  max_hits: 6,
  hull_points: 55,
  shield_points: 40,
  meter_shown: false,
});

export const sample: Sample<ChaseView> = (beat, crews) => {
  const chase = alone(beat);
  const { size, hits, max_hits, hull_points, shield_points } = chase;
  const damageOf = (seat: number) => ({
    size,
    hits: seat ? seat % 4 : hits,
    max_hits,
    hull_points,
    shield_points,
  });
  return crews > 1 ? { ...chase, ...crewsSample(chase, { beat, crews }, damageOf) } : chase;
};
