import { pollOf } from "../../audience/poll";
import { hurdleOf, roomParts, threatsOf } from "../../games/room";
import type { Beat, Frame, RollStage } from "./beats";
import { beatsBetween, isRewritten, standingBeats } from "./news";
import { type Cue, endOf, stageEnds } from "./pace";

export const FINALE_MS = 5 * 60_000;

/** Beats that play has moved past are dropped until the rest take no longer than this. */
export const MOST_BEHIND_MS = 4000;

/** As many dice as fit the screen. */
export const MOST_ROLLS = 12;

/** All that the director knows. Times are in milliseconds, on any one clock. */
export interface Direction {
  latest: Frame;
  /** The first is on, and has been `since` then. */
  queue: Cue[];
  since: number;
  /** When this screen learned that the scene had ended. */
  endedAt: number | null;
  /** Whether play has gone on since the GM showed what she shows. */
  pastShowing: boolean;
}

export interface OnShow {
  beat: Beat;
  /** Null unless the beat is a roll. */
  stage: RollStage | null;
  frame: Frame;
  /** When this next changes, if no frame comes first. */
  until: number | null;
}

/** For a page that has just opened. */
export function begin(latest: Frame, now: number): Direction {
  const { showing, encounter } = latest.view;
  const told = latest.journal.at(-1)?.seq ?? 0;
  const played = Math.max(encounter?.last_check?.seq ?? 0, encounter?.scene ?? 0, encounter ? told : 0);
  return { latest, queue: [], since: now, endedAt: null, pastShowing: played > (showing?.seq ?? 0) };
}

function endedAt({ latest, endedAt }: Direction, { view: { encounter } }: Frame, now: number): number | null {
  const was = latest.view.encounter;
  if (!encounter?.outcome || encounter.scene < (was?.scene ?? 0)) return null;
  return was?.outcome && was.scene === encounter.scene ? endedAt : now;
}

/** Goes to the present, and plays nothing of how it came about. */
export function cutTo(direction: Direction, frame: Frame, now: number): Direction {
  const anew = begin(frame, now);
  const sameShowing = direction.latest.view.showing?.seq === frame.view.showing?.seq;
  const pastShowing = sameShowing ? direction.pastShowing : anew.pastShowing;
  return { ...anew, endedAt: endedAt(direction, frame, now), pastShowing };
}

/** Lets go of the beats that are over. A timer that fires late thus skips what nobody saw. */
function advance(direction: Direction, now: number): Direction {
  const [on, ...queue] = direction.queue;
  if (!on) return { ...direction, since: now };
  const since = endOf(on, direction.since);
  return since > now ? direction : advance({ ...direction, queue, since }, now);
}

/** What has to wait behind a roll joins the next one: its dice are thrown together, and its hits follow them. */
function joined(waiting: Cue[], fresh: Cue[]): Cue[] {
  const [roll, after, ...rest] = fresh;
  if (roll?.beat.kind !== "roll" || !after) return [...waiting, ...fresh];
  const first = waiting.find(({ beat }) => beat.kind === "roll") ?? roll;
  const beats = [...waiting, roll, after].map(({ beat }) => beat);
  const rolls = beats.flatMap((beat) => (beat.kind === "roll" ? beat.rolls : [])).slice(-MOST_ROLLS);
  const hits = beats.flatMap((beat) => (beat.kind === "hit" ? beat.hits : [])).slice(-MOST_ROLLS);
  return [
    { ...first, hurried: false, beat: { ...(first.beat as typeof roll.beat), rolls } },
    hits.length > 0 ? { ...after, beat: { kind: "hit", id: `hit after ${roll.beat.id}`, hits } } : after,
    ...rest,
  ];
}

/** Drops waiting beats, the oldest first and never a roll, until those that are hurried end by `deadline`. */
function trimmed(queue: Cue[], since: number, deadline: number): Cue[] {
  const end = queue.reduce((start, cue) => (cue.hurried ? endOf(cue, start) : start), since);
  const spare = queue.find(({ beat, hurried }, place) => place > 0 && hurried && beat.kind !== "roll");
  return end > deadline && spare
    ? trimmed(
        queue.filter((cue) => cue !== spare),
        since,
        deadline,
      )
    : queue;
}

export function receive(last: Direction, frame: Frame, now: number): Direction {
  if (isRewritten(last.latest, frame)) return cutTo(last, frame, now);
  const direction = advance(last, now);
  const [was, is] = [direction.latest.view, frame.view];
  const fresh = beatsBetween(direction.latest, frame).map((beat) => ({ beat, due: now, hurried: false }));
  const shows = Boolean(is.showing) && is.showing?.seq !== was.showing?.seq;
  const polls = pollOf(is.encounter)?.winner === null && pollOf(was.encounter)?.winner !== null;
  const ends = Boolean(is.encounter?.outcome) && !was.encounter?.outcome;
  const pressed = fresh.length > 0 || shows || polls || ends;
  const rolled = fresh[0]?.beat.kind === "roll";

  const standing = new Set(standingBeats(frame).map(({ id }) => id));
  const holds = ({ beat }: Cue) =>
    was.encounter?.scene === is.encounter?.scene &&
    (["roll", "hit", "scene"].includes(beat.kind) || standing.has(beat.id));
  // One eager player must not take the story off the screen while the GM reads it.
  const eager = fresh.length === 1 && fresh[0]?.beat.kind === "ready";
  const [on, ...waiting] = direction.queue.map((cue) =>
    pressed && !(eager && cue.beat.kind === "story") ? { ...cue, hurried: true } : cue,
  );
  // Only one roll keeps another waiting, so that the room's die lands before the phones tell.
  const stays = on && holds(on) && endOf(on, direction.since) > now && (!rolled || on.beat.kind === "roll");
  const since = stays ? direction.since : now;
  const queue = [...(stays ? [on] : []), ...joined(waiting.filter(holds), fresh)];
  return {
    latest: frame,
    queue: trimmed(queue, since, now + MOST_BEHIND_MS),
    since,
    // A reroll may give an ended scene another ending.
    endedAt: rolled && is.encounter?.outcome ? now : endedAt(direction, frame, now),
    pastShowing: !shows && (direction.pastShowing || pressed),
  };
}

/** What stays on while no beat is queued. */
function restingBeat({ latest, endedAt, pastShowing }: Direction, now: number): Beat {
  const { encounter, showing } = latest.view;
  if (showing && !pastShowing) return { kind: "shown", id: `shown ${showing.seq}` };
  if (endedAt !== null && now < endedAt + FINALE_MS) return { kind: "finale", id: "finale" };
  if (!encounter || encounter.outcome) return { kind: "lobby", id: "lobby" };
  const poll = pollOf(encounter);
  if (poll?.winner === null) return { kind: "poll", id: `poll ${poll.id}` };
  const awaited = standingBeats(latest).find(
    ({ kind }) =>
      (kind === "obstacle" && hurdleOf(encounter)?.awaited) ||
      (kind === "tactics" && threatsOf(encounter).awaited),
  );
  const kind = roomParts(encounter).plans?.(encounter).length ? "plans" : "scene";
  return awaited ?? { kind, id: kind };
}

export function onShow(last: Direction, now: number): OnShow {
  const direction = advance(last, now);
  const { queue, since, latest, endedAt } = direction;
  const [on] = queue;
  if (!on) {
    const beat = restingBeat(direction, now);
    const until = beat.kind === "finale" && endedAt !== null ? endedAt + FINALE_MS : null;
    return { beat, stage: null, frame: latest, until };
  }
  const frame = queue.flatMap(({ beat }) => (beat.kind === "roll" ? [beat.before] : []))[0] ?? latest;
  const end = endOf(on, since);
  if (on.beat.kind !== "roll") return { beat: on.beat, stage: null, frame, until: end };
  const [stage, until] = stageEnds(on, since).find(([, stageEnd]) => stageEnd > now) ?? ["verdict", end];
  return { beat: on.beat, stage, frame, until };
}
