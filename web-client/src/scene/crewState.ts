import { Ban, Check, Dices, Flame, type LucideIcon, TriangleAlert, UserX, Zap } from "lucide-preact";
import type { Encounter } from "../games/registry";
import { type Crew, crewsOf } from "./crews";

export interface CrewState {
  word: string;
  Icon: LucideIcon;
  tone: string;
  /** Whether the round waits for it. */
  awaited?: true;
}

export const CREW_STATES = {
  obstacle: { word: "Obstacle", Icon: TriangleAlert, tone: "warn", awaited: true },
  action: { word: "Action", Icon: Zap, tone: "warn", awaited: true },
  damage: { word: "Damage", Icon: Flame, tone: "bad", awaited: true },
  rolling: { word: "Rolling", Icon: Dices, tone: "warn", awaited: true },
  done: { word: "Done", Icon: Check, tone: "good" },
  out: { word: "Out", Icon: Ban, tone: "bad" },
  empty: { word: "No crew", Icon: UserX, tone: "plain" },
  /** Left empty in the middle of a round, which goes on only when the GM passes for it. */
  deserted: { word: "No crew", Icon: UserX, tone: "warn", awaited: true },
} satisfies Record<string, CrewState>;

export function declarationOf({ declarations }: Encounter, { members }: Crew) {
  return declarations.find(({ by }) => members.includes(by));
}

/** Where a crew is in the round. */
export function stateOfCrew(encounter: Encounter, crew: Crew): CrewState | null {
  const { phase, members } = crew;
  if (phase === "out" || phase === "damage") return CREW_STATES[phase];
  if (encounter.outcome) return null;
  if (members.length === 0) return phase && phase !== "done" ? CREW_STATES.deserted : CREW_STATES.empty;
  if (declarationOf(encounter, crew)) return CREW_STATES.rolling;
  return phase && CREW_STATES[phase];
}

export function awaitedCrews(encounter: Encounter | null): Crew[] {
  return crewsOf(encounter).filter((crew) => encounter && stateOfCrew(encounter, crew)?.awaited);
}
