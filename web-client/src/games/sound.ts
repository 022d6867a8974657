import type { Strain } from "../sound/strain";
import type { Flavour } from "../sound/synth/bed";
import { byKind, type Encounter, type GameKind } from "./registry";

/** How a game sounds. A part may use nothing that a spectator's view hides, though it may be handed the GM's. */
export interface SoundParts<E extends Encounter = Encounter> {
  flavour: Flavour;
  strain(encounter: E): Strain;
}

const SOUNDS = byKind<SoundParts>(import.meta.glob("./*/sound.ts", { eager: true, import: "sound" }));

export function soundParts(kind: GameKind): SoundParts {
  return SOUNDS[kind];
}
