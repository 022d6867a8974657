import { SAMPLE_CHARACTERS } from "../overlay/sampleParts";
import type { SceneView } from "../scene/wording";
import { byKind, type Encounter, type GameKind } from "./registry";

/** An invented scene to place the overlay by. It changes a little with each beat. A game for one crew ignores `crews`. */
export type Sample<E extends Encounter = Encounter> = (beat: number, crews: number) => E;

const SAMPLES = byKind<Sample>(import.meta.glob("./*/sample.ts", { eager: true, import: "sample" }));

export function sampleView(kind: GameKind, beat: number, crews: number): SceneView {
  return { characters: SAMPLE_CHARACTERS, encounter: SAMPLES[kind](beat, crews) };
}
