/** Edits of a course. The numbers in them are the server's. */

import type { BuiltCourse, Card, Obstacle, StartPursuit, StockObstacle } from "../../../net/types";
import { skillName } from "../../../play/skills";
import type { Effect } from "../../../prep/cards";
import { freshId } from "../../../prep/ids";

export type Terrain = StockObstacle["terrain"];
type Course = readonly Obstacle[];

export const MOST_OBSTACLES = 20;
export const SHORT_COURSE = 6;
export const MOST_DC = 99;
export const TERRAINS: Terrain[] = ["city", "wilds", "underground", "station", "space"];

/** Each degree, and where a card keeps its effects. */
export const DEGREE_SLOTS = [
  ["critical_success", "great"],
  ["success", "success"],
  ["failure", "failure"],
  ["critical_failure", "botch"],
] as const;

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);
const dcsOf = (course: Course) => course.flatMap(({ checks }) => Object.values(checks));
const meanDc = (course: Course) => sum(dcsOf(course)) / dcsOf(course).length;

export function totalPoints(course: Course): number {
  return sum(course.map(({ points }) => points));
}

/** Its place on the chart's axis. */
export function averageDc(course: Course): number {
  return Math.round(meanDc(course));
}

/** Every DC moves equally, as far as the lowest and the highest can. */
export function atAverageDc(course: Course, average: number): Obstacle[] {
  const dcs = dcsOf(course);
  const wanted = average - averageDc(course);
  const shift = Math.min(Math.max(wanted, 1 - Math.min(...dcs)), MOST_DC - Math.max(...dcs));
  return course.map((obstacle) => ({
    ...obstacle,
    checks: Object.fromEntries(Object.entries(obstacle.checks).map(([skill, dc]) => [skill, dc + shift])),
  }));
}

export function approachesText({ checks }: Obstacle): string {
  return Object.entries(checks)
    .map(([skill, dc]) => `${skillName(skill)}\u00a0${dc}`)
    .join(" · ");
}

export function effectsOf(obstacle: Obstacle): Effect[] {
  return DEGREE_SLOTS.flatMap(([degree]) => obstacle[degree] ?? []);
}

export function withEffectsKept(obstacle: Obstacle, keep: (effect: Effect) => boolean): Obstacle {
  const kept = DEGREE_SLOTS.map(([degree]) => [degree, obstacle[degree]?.filter(keep) ?? []]);
  return { ...obstacle, ...Object.fromEntries(kept) };
}

/** For the forms of tracks, endings and effects, which know only cards. */
export function asCard(obstacle: Obstacle): Card {
  const { id, name, success, failure, critical_success = [], critical_failure = [] } = obstacle;
  const [great, botch] = [{ effects: critical_success }, { effects: critical_failure }];
  return { id, name, game: "pursuit", kind: "obstacle", success, failure, great, botch };
}

/** The same for two obstacles that differ only in their numbers and ids. */
export function writingOf(obstacle: Obstacle): string {
  const { name, text = "", emblem, picture, checks } = obstacle;
  return JSON.stringify([name, text, emblem, picture, Object.keys(checks).sort(), effectsOf(obstacle)]);
}

/** Whether it holds anything that the builder could not bring back. */
export function isOwn(obstacle: Obstacle, stock: readonly StockObstacle[]): boolean {
  const writing = writingOf(obstacle);
  return !stock.some((each) => writingOf(each.obstacle) === writing);
}

/** With an id that is free on this course, and without effects on tracks that this scene lacks. */
export function fitting(obstacle: Obstacle, { obstacles, tracks = [] }: StartPursuit): Obstacle {
  const taken = [...obstacles, ...tracks].map(({ id }) => id);
  const id = freshId(obstacle.id || obstacle.name, "obstacle", taken);
  const isKnown = (effect: Effect) =>
    effect.do !== "track" || tracks.some((track) => track.id === effect.track);
  return { ...withEffectsKept(obstacle, isKnown), id };
}

export function moved(course: Course, from: number, to: number): Obstacle[] {
  const next = [...course];
  next.splice(to, 0, ...next.splice(from, 1));
  return next;
}

/** The drawn course, with those that she keeps as near their old places as its length allows. */
export function rebuilt(old: Course, kept: Course, { obstacles, points }: BuiltCourse): Obstacle[] {
  const room = Math.max(0, obstacles.length - kept.length);
  const course = obstacles.filter(({ id }) => !kept.some((own) => own.id === id)).slice(0, room);
  for (const own of kept) course.splice(old.indexOf(own), 0, own);
  return course.map((each, leg) => (kept.includes(each) ? each : { ...each, points: points[leg] ?? 1 }));
}

/** Her obstacles with the numbers of their namesakes in `fitted`. */
export function renumbered(course: Course, fitted: Course): Obstacle[] {
  return course.map((obstacle) => {
    const { points, checks } = fitted.find(({ id }) => id === obstacle.id) ?? obstacle;
    return { ...obstacle, points, checks };
  });
}

/** Whether the two differ as they would for another party, and not just by a few of her own touches. */
export function isFarFrom(course: Course, fitted: Course): boolean {
  const points = Math.abs(totalPoints(course) - totalPoints(fitted));
  return points >= Math.max(2, course.length / 2) || Math.abs(meanDc(course) - meanDc(fitted)) > 0.99;
}
