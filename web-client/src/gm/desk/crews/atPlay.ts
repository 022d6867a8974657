import type { Encounter } from "../../../games/registry";
import type { CrewStep, GmOffers } from "../../../net/types";
import { type Crew, crewsOf } from "../../../scene/crews";

/** The several crews, in the phases in which they have anything to do. */
export function crewsAtPlay(encounter: Encounter): Crew[] {
  return encounter.phase === "roles" || encounter.phase === "crews" ? crewsOf(encounter) : [];
}

export function stepOf({ crews }: GmOffers, crew: Crew | undefined): CrewStep | undefined {
  return crews?.find((step) => step.crew === crew?.id);
}
