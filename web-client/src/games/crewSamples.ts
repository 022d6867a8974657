import { byKind, type GameKind } from "./registry";

const LABELS = byKind<string | undefined>(
  import.meta.glob("./*/crewSample.ts", { eager: true, import: "label" }),
);

/** The button for a game's sample with several crews, if it has one. */
export function crewSampleOf(kind: GameKind): string | undefined {
  return LABELS[kind];
}
