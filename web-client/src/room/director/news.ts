import { pollOf } from "../../audience/poll";
import type { Encounter } from "../../games/registry";
import { hurdleOf, roomParts, threatsOf } from "../../games/room";
import { crewsOf, hasCrews } from "../../scene/crews";
import { passagesNow } from "../../scene/Passage";
import type { Beat, Frame, Hit, Roll } from "./beats";

/** The beats that tell of how the scene stands. Each is played when it first holds, and dropped when it no longer does. */
export function standingBeats({ view: { encounter } }: Frame): Beat[] {
  if (!encounter || encounter.outcome) return [];
  const { scene, round, declarations } = encounter;
  const [poll, hurdle, { threats }] = [pollOf(encounter), hurdleOf(encounter), threatsOf(encounter)];
  const roller = declarations.length === 1 && !hasCrews(encounter) && declarations[0];
  const beats: (Beat | false | null | undefined)[] = [
    { kind: "title", id: `title ${scene}` },
    round > 1 && { kind: "round", id: `round ${scene} ${round}` },
    ...passagesNow(encounter).map(
      (told): Beat => ({ kind: "story", id: `${told.label} of ${scene}`, ...told }),
    ),
    poll && poll.winner !== null && { kind: "winner", id: `winner ${scene} ${poll.id}` },
    hurdle && { kind: "obstacle", id: `obstacle ${scene} ${hurdle.id}` },
    threats.length > 0 && { kind: "tactics", id: `tactics ${scene} ${round}` },
    roller && { kind: "ready", id: `ready ${roller.by} ${roller.card}` },
  ];
  return beats.filter((beat) => beat !== false && beat !== null && beat !== undefined);
}

function rollsSince(seq: number, encounter: Encounter, { rolls }: Frame): Roll[] {
  const several = rolls?.checks ?? [];
  const latest = [...crewsOf(encounter).map(({ last_check }) => last_check), encounter.last_check];
  const bySeq = new Map(latest.flatMap((check) => (check ? [[check.seq, check] as const] : [])));
  const checks = [...[...bySeq.values()].filter((check) => check.seq !== several[0]?.seq), ...several];
  const damage = roomParts(encounter).damage?.rolls?.(encounter) ?? [];
  return [
    ...checks.map((check) => ({ seq: check.seq, check })),
    ...damage.map((roll) => ({ seq: roll.damage.seq, ...roll })),
  ]
    .filter((roll) => roll.seq > seq)
    .sort((one, other) => one.seq - other.seq);
}

function hitsBetween(before: Encounter, after: Encounter): Hit[] {
  const { damage } = roomParts(after);
  if (!damage) return [];
  const earlier = damage.hulls(before);
  return damage.hulls(after).flatMap(({ left, ...hull }) => {
    const was = earlier.find(({ id }) => id === hull.id);
    if (!was || was.out) return [];
    const lost = left === null || was.left === null ? 0 : was.left - left;
    return lost > 0 || hull.out ? [{ ...hull, loss: lost > 0 ? damage.words(lost) : null }] : [];
  });
}

/** Whether an undo or a redo lies between them. */
export function isRewritten(before: Frame, after: Frame): boolean {
  return after.rewound > before.seq || after.seq < before.seq;
}

/** What happened between two frames, in the order in which to tell it. */
export function beatsBetween(before: Frame, after: Frame): Beat[] {
  const [was, now] = [before.view.encounter, after.view.encounter];
  const told = new Set(standingBeats(before).map(({ id }) => id));
  // A scene that a reroll reopens has had its title and its story.
  const reopened = was?.outcome && was.scene === now?.scene;
  const fresh = standingBeats(after).filter(({ id, kind }) =>
    reopened ? kind === "obstacle" : !told.has(id),
  );
  if (!was || was.scene !== now?.scene) return fresh;
  const rolls = rollsSince(before.seq, now, after);
  const entries = after.journal.filter(({ seq }) => seq > before.seq);
  const corrected = rolls.length === 0 && entries.some(({ correction }) => correction);
  const hits = corrected ? [] : hitsBetween(was, now);
  const beats: Beat[] = [];
  if (rolls.length > 0) beats.push({ kind: "roll", id: `roll ${after.seq}`, rolls, before });
  if (hits.length > 0) beats.push({ kind: "hit", id: `hit ${after.seq}`, hits });
  else if (rolls.length > 0) beats.push({ kind: "scene", id: "scene" });
  return [...beats, ...fresh];
}
