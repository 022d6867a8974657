import { readingTime } from "../../scene/reading";
import { ROLL_MS } from "../../scene/suspense";
import type { Beat, RollStage } from "./beats";

/** A beat in the queue. `due` is when its frame came, and it is `hurried` once play has moved past it. */
export interface Cue {
  beat: Beat;
  due: number;
  hurried: boolean;
}

type Span = [full: number, hurried: number];

const SPANS: Partial<Record<Beat["kind"], Span>> = {
  title: [7000, 2000],
  round: [1800, 700],
  winner: [4500, 2500],
  obstacle: [9000, 2000],
  tactics: [7000, 2000],
  ready: [12_000, 0],
  hit: [2200, 900],
  scene: [2000, 0],
};

/** After the verdict. */
const READ_ONE_ROLL: Span = [3000, 1500];
const READ_SEVERAL_ROLLS: Span = [4500, 2000];
const STORY_SETTLES_MS = 4000;

/** A roll that had to wait makes up this much of it, since phones time the verdict from when it was due. */
const MOST_TUMBLE_SKIPPED = ROLL_MS.tumble - 300;

/** When each stage of a roll that comes on at `start` ends. */
export function stageEnds({ due }: Cue, start: number): [RollStage, number][] {
  const from = Math.max(due, start - MOST_TUMBLE_SKIPPED);
  return [
    ["tumble", from + ROLL_MS.tumble],
    ["hold", from + ROLL_MS.hold],
    ["landed", from + ROLL_MS.verdict],
  ];
}

export function endOf(cue: Cue, start: number): number {
  const { beat, hurried } = cue;
  const pick = ([full, short]: Span) => (hurried ? short : full);
  if (beat.kind === "roll") {
    const verdict = Math.max(...stageEnds(cue, start).map(([, end]) => end));
    return verdict + pick(beat.rolls.length > 1 ? READ_SEVERAL_ROLLS : READ_ONE_ROLL);
  }
  if (beat.kind === "story") {
    const reading = STORY_SETTLES_MS + readingTime(beat.passage.text?.length ?? 0);
    return start + pick([reading, 0]);
  }
  return start + pick(SPANS[beat.kind] ?? [0, 0]);
}
