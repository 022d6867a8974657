import { pollOf } from "../audience/poll";
import type { Encounter } from "../games/registry";
import { sceneParts } from "../games/scene";
import type { CheckView } from "../net/protocol";
import type { Beat, Frame, Roll } from "../room/director/beats";
import { beatsBetween } from "../room/director/news";
import { isTriumph } from "../scene/contest";
import type { EffectName } from "./synth/effects";
import type { Cue } from "./synth/mixer";

/** In a game that has no criticals of its own, the best face that succeeds and the worst that fails. */
function isCritical(check: CheckView, { kind }: Encounter): boolean {
  const { criticalMark } = sceneParts(kind);
  if (criticalMark) return criticalMark(check) !== null;
  return (check.keep === "exploding" ? check.dice[0] : check.rolled) === (check.success ? check.sides : 1);
}

/** Good or bad for the crew, whoever rolled. Several rolls sound as most of them went. */
export function verdictOf(rolls: readonly Roll[], encounter: Encounter): EffectName {
  const isGood = (roll: Roll) =>
    roll.check ? roll.check.success === (roll.check.side === "crew") : roll.damage.through === 0;
  const good = 2 * rolls.filter(isGood).length >= rolls.length;
  const critical = rolls.some(
    (roll) => isGood(roll) === good && roll.check && isCritical(roll.check, encounter),
  );
  if (good) return critical ? "criticalSuccess" : "success";
  return critical ? "criticalFailure" : "failure";
}

const OPENINGS: Partial<Record<Beat["kind"], EffectName>> = {
  title: "title",
  round: "round",
  obstacle: "obstacle",
  tactics: "obstacle",
  winner: "pollWinner",
};

/** What a beat of news begins with. A roll has a sound for each stage instead. */
export function effectOf(beat: Beat): EffectName | undefined {
  if (beat.kind === "hit") return beat.hits.some(({ side }) => side === "crew") ? "hit" : "strike";
  return OPENINGS[beat.kind];
}

export function opensPoll(before: Frame, after: Frame): boolean {
  const [was, now] = [pollOf(before.view.encounter), pollOf(after.view.encounter)];
  return now?.winner === null && now.id !== was?.id;
}

export function endingOf(
  { view: { encounter: was } }: Frame,
  { view: { encounter } }: Frame,
): EffectName | null {
  if (!encounter?.outcome || (was?.outcome && was.scene === encounter.scene)) return null;
  return isTriumph(encounter) ? "victory" : "defeat";
}

/** The overlay's and a replay's small die, whose tumble is in scene/roll.css. */
const SMALL_DIE = { lands: 0.4, verdict: 0.55 };
const GAP_SECONDS = 0.7;
const FASTEST_IN_FULL = 2;

/** For a screen that shows each move at once. A fast replay gets a move's ending or its verdict, and no more. */
export function cuesBetween(before: Frame, after: Frame, speed = 1): Cue[] {
  const { encounter } = after.view;
  if (!encounter) return [];
  const beats = beatsBetween(before, after);
  const rolls = beats.flatMap((beat) => (beat.kind === "roll" ? beat.rolls : []));
  const verdict = rolls.length > 0 ? verdictOf(rolls, encounter) : null;
  const ending = endingOf(before, after);
  if (speed > FASTEST_IN_FULL) {
    const effect = ending ?? verdict;
    return effect ? [{ effect }] : [];
  }
  const news = [...beats.map(effectOf), opensPoll(before, after) ? ("poll" as const) : null, ending];
  // A title is long, and stands for whatever the scene opens with.
  const told = news.includes("title")
    ? (["title"] as const)
    : [verdict, ...news].filter((effect) => !!effect);
  const first = verdict ? SMALL_DIE.verdict : 0;
  const die: Cue[] = [
    { effect: "rattle", seconds: SMALL_DIE.lands },
    { effect: "land", after: SMALL_DIE.lands },
  ];
  return [
    ...(verdict ? die : []),
    ...told.map((effect, place) => ({ effect, after: first + place * GAP_SECONDS })),
  ];
}
