import type { CardView } from "../../net/protocol";
import { type SampleLook, sampleBase, swing } from "../../overlay/sampleParts";

export function trackSample(look: SampleLook, obstacle: CardView, beat: number) {
  const { gained } = swing(beat);
  return {
    ...sampleBase(look, beat),
    phase: "obstacle" as const,
    rounds: 6,
    successes: 2 + gained,
    needed: 4,
    plans: [],
    obstacle: { card: obstacle, hard: false, cleared: null },
    laps: [true, gained > 0, true, null].map((success) => ({
      obstacle: null,
      cleared: null,
      action: null,
      success,
    })),
  };
}
