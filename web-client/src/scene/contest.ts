import type { Encounter } from "../games/registry";
import type { EntrantView } from "../net/protocol";
import { type Crew, crewById, crewsOf, hasCrews, placingOf } from "./crews";

/** A crew or a rival in a contest. */
export interface Entrant extends EntrantView {
  /** Its crew, where there are several. */
  several: Crew | undefined;
}

/** A scene of several crews, or one that is won by place. */
export interface Contest {
  /** The last place that wins, or null where successes decide. */
  podium: number | null;
  /** In running order. */
  entrants: Entrant[];
}

export function contestOf(encounter: Encounter | null): Contest | null {
  const { podium = null, field = [] } = placingOf(encounter);
  if (podium === null && crewsOf(encounter).length === 0) return null;
  return {
    podium,
    entrants: field.map((entrant) => ({ ...entrant, several: crewById(encounter, entrant.id) })),
  };
}

export function seriesOf(encounter: Encounter | null) {
  return placingOf(encounter).series ?? null;
}

/** How it ended for a crew. A rival has no result. */
export function outcomeFor(encounter: Encounter, { crew, several }: Entrant) {
  return crew ? (several ?? encounter).outcome : null;
}

/** "1st place" or "Top 3". */
export function winningPlaces(podium: number): string {
  return podium === 1 ? "1st place" : `Top ${podium}`;
}

/** Who took the scene: the crews that won it in first place, or else any rivals in that place. */
export function winnersOf(encounter: Encounter, { entrants }: Contest): Entrant[] {
  const firsts = entrants.filter(({ place }) => place === 1);
  const crews = firsts.filter((entrant) => outcomeFor(encounter, entrant)?.result === "success");
  return crews.length > 0 ? crews : firsts.filter(({ crew, successes }) => !crew && successes > 0);
}

/** Whether the scene has ended with a podium or standings to show, which then take the picture's place. */
export function hasCeremony(encounter: Encounter | null): boolean {
  return Boolean(encounter?.outcome && (contestOf(encounter) || seriesOf(encounter)));
}

/** Whether the crew won or, of several, some did and no rival came first. */
export function isTriumph(encounter: Encounter): boolean {
  const crews = hasCrews(encounter) ? crewsOf(encounter) : [encounter];
  const contest = hasCrews(encounter) && contestOf(encounter);
  const beaten = contest && winnersOf(encounter, contest).some(({ crew }) => !crew);
  return !beaten && crews.some(({ outcome }) => outcome?.result === "success");
}
