import { ChevronsUp, Crosshair, Flame, type LucideIcon, Swords } from "lucide-preact";
import type { Incident } from "../../net/protocol";

interface IncidentWords {
  Icon: LucideIcon;
  tone: string;
  /** Between the two names, for a success and for a failure. */
  verbs: [string, string];
  /** Beside the craft that did it, and beside the one that suffered it. */
  by: string;
  on?: string;
}

/** The gravest first. */
export const INCIDENTS: Record<Incident["kind"], IncidentWords> = {
  wreck: { Icon: Flame, tone: "bad", verbs: ["is out!", ""], by: "Wrecked" },
  sideswipe: {
    Icon: Swords,
    tone: "warn",
    verbs: ["sideswipes", "swipes at and misses"],
    by: "Sideswipe",
    on: "Rammed",
  },
  fire: {
    Icon: Crosshair,
    tone: "special",
    verbs: ["fires on", "shoots wide of"],
    by: "Firing",
    on: "Under fire",
  },
  overtake: { Icon: ChevronsUp, tone: "good", verbs: ["overtakes", ""], by: "Overtake" },
};

const GRAVITY = Object.keys(INCIDENTS);

/** The latest first, and of one roll's the gravest. */
export function newestFirst(incidents: readonly Incident[] = []): Incident[] {
  return [...incidents].sort(
    (one, other) => other.seq - one.seq || GRAVITY.indexOf(one.kind) - GRAVITY.indexOf(other.kind),
  );
}

/** The first of these that a craft had a part in, as a word to fly beside it. */
export function calloutFor(incidents: readonly Incident[], id: string) {
  for (const { seq, kind, by, on = [], success = true } of incidents) {
    const words = INCIDENTS[kind];
    if (by === id) return { ...words, seq, word: success ? words.by : "Missed" };
    if (success && words.on && on.includes(id)) return { ...words, seq, word: words.on, tone: "bad" };
  }
  return null;
}
