import type { Encounter } from "../games/registry";
import { soundParts } from "../games/sound";
import type { TrackView } from "../net/protocol";
import type { Bed } from "./synth/band";

function share(value: number): number {
  return Math.min(1, Math.max(0, value || 0));
}

/** A secret track is left out even where the GM's key shows it, since the room can hear her laptop. */
function pullOf({ value, goal, ends, secret }: TrackView): number {
  if (secret || !goal || !ends) return 0;
  return (ends === "failure" ? 0.9 : 0.55) * share(value / goal) ** 2;
}

/** From 0 to 1, and only from what a spectator is shown. Any one danger raises it, and several add up. */
export function tensionOf(encounter: Encounter): number {
  if (encounter.outcome) return 0;
  const strain = soundParts(encounter.kind).strain(encounter);
  const [late, need, wear] = [share(strain.late), share(strain.need), share(strain.wear)];
  const pulls = [
    0.15 * need + late * (0.3 + 0.55 * need),
    0.8 * wear ** 1.5,
    ...Object.values(encounter.tracks ?? {}).map(pullOf),
  ];
  return 1 - pulls.reduce((calm, pull) => calm * (1 - pull), 1);
}

/** Null unless a scene is running. */
export function bedOf(encounter: Encounter | null): Bed | null {
  if (!encounter || encounter.outcome) return null;
  return { flavour: soundParts(encounter.kind).flavour, tension: tensionOf(encounter) };
}
