import type { Encounter } from "../games/registry";

type Placed = Extract<Encounter, { crews?: unknown }>;
type Crews = NonNullable<Placed["crews"]>;
type Placing = Pick<Placed, "crews" | "podium" | "field" | "series"> & { scene?: number };

export const MOST_CREWS = 8;

/** What only the view of a game that gives places has. */
export function placingOf(encounter: Encounter | null): Placing {
  return encounter ?? {};
}

/** One of several crews. `number` is its place in the set-up's list, from 1, and never changes. */
export type Crew = Crews[string] & { id: string; number: number };

/** None in a scene of one crew. */
export function crewsOf(encounter: Encounter | null): Crew[] {
  const crews: Crews = placingOf(encounter).crews ?? {};
  return Object.entries(crews).map(([id, crew], index) => ({ ...crew, id, number: index + 1 }));
}

export function hasCrews(encounter: Encounter | null): boolean {
  return Object.keys(placingOf(encounter).crews ?? {}).length > 0;
}

export function crewById(encounter: Encounter | null, id: string | null | undefined): Crew | undefined {
  return crewsOf(encounter).find((crew) => crew.id === id);
}

export function crewOfMember(encounter: Encounter | null, character: string): Crew | undefined {
  return crewsOf(encounter).find((crew) => crew.members.includes(character));
}

/** The scene as one crew plays it: its craft, members, phase and outcome. Any other id changes nothing. */
export function asCrew<E extends Encounter>(encounter: E, id: string | null | undefined): E {
  const crew = crewById(encounter, id);
  if (!crew) return encounter;
  const { id: _id, number: _number, result: _result, members, phase, outcome, effects, ...own } = crew;
  const others = crewsOf(encounter).flatMap((other) => (other.id === id ? [] : [other.id, ...other.members]));
  const playing = phase === "obstacle" || phase === "action" || phase === "damage";
  return {
    ...encounter,
    ...own,
    phase: playing ? phase : encounter.phase,
    outcome: outcome && { ...outcome, xp: encounter.outcome?.xp, note: encounter.outcome?.note },
    effects: [...encounter.effects, ...effects],
    crew: encounter.crew.filter((member) => members.includes(member.id)),
    statuses: encounter.statuses.filter(({ holder }) => !others.includes(holder)),
    declarations: encounter.declarations.filter(({ by }) => !others.includes(by)),
    pitches: encounter.pitches?.filter(({ by }) => !others.includes(by)),
  };
}
