import type { Encounter } from "../games/registry";
import type { PhaseWords } from "../games/scene";
import type { CharacterView, CheckView, Outcome, ShowingView } from "../net/protocol";
import { placingOf } from "./crews";

/** The part of any audience's view that the scene is drawn from. */
export interface SceneView {
  characters: Record<string, CharacterView>;
  encounter: Encounter | null;
  showing?: ShowingView | null;
}

export function listed(
  items: readonly string[],
  type: "conjunction" | "disjunction" = "conjunction",
): string {
  return new Intl.ListFormat("en-GB", { type }).format(items);
}

export function roleOf(encounter: Encounter, character: string): string | null {
  // An id such as "constructor" must not find what every object inherits.
  return Object.hasOwn(encounter.roles, character) ? (encounter.roles[character] ?? null) : null;
}

/** Where places decide, a result is a win or a loss. */
export function resultWord(result: Outcome["result"] | undefined, podium: number | null | undefined): string {
  if (podium) return result === "success" ? "Win" : "Loss";
  return result === "success" ? "Success" : "Failure";
}

/** One crew's result. */
export function verdictOf(encounter: Encounter): string {
  return resultWord(encounter.outcome?.result, placingOf(encounter).podium);
}

/** An opponent's result has words of its own, because its colour is the crew's: a failure is green. */
export function successOrFailure({ side, success, assist }: CheckView): string {
  if (assist) return success ? "Helps" : "No help";
  if (side === "crew") return success ? "Success" : "Failure";
  return success ? "Foe succeeds" : "Foe fails";
}

/** The phase in which roles are taken, for the games that have them. */
export const TAKING_ROLES: PhaseWords = {
  name: "Stations",
  meaning: "The crew takes its roles for the round.",
  awaited: "The crew takes its stations",
};
