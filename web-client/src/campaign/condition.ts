import type { Condition } from "../net/types";

const POINTS = [
  { field: "hull_points", name: "Hull Points" },
  { field: "sdp", name: "SDP" },
  { field: "sp", name: "SP" },
] as const;

export type PointsField = (typeof POINTS)[number]["field"];

/** The kinds of points that a craft has, each with its full number and its loss. */
export function pointsOf(condition: Condition) {
  const all = POINTS.map(({ field, name }) => ({
    field,
    name,
    of: condition[field] ?? 0,
    lost: condition[`${field}_lost`] ?? 0,
  }));
  return all.filter(({ of, lost }) => of + lost > 0);
}

/** Nothing for a craft that is as new. */
export function conditionOf(conditions: Record<string, Condition> | undefined, craft: string) {
  // A name such as "constructor" must not find what every object inherits.
  return new Map(Object.entries(conditions ?? {})).get(craft);
}
