import { sceneParts } from "../games/scene";
import type { Connection } from "../net/connection";
import type { Frame, FramePage } from "../net/protocol";
import { readingTime } from "../scene/reading";
import type { SceneView } from "../scene/wording";

/** What a replay needs of a frame. */
export type Shot = Pick<Frame, "seq" | "kind" | "undone" | "lines" | "tone"> & { view: SceneView };

/** A scene's frames as this key saw them, or with `audience` as anyone watching did. */
export async function loadShots(
  table: Connection,
  scene: number,
  options: { audience?: "spectator"; signal?: AbortSignal } = {},
): Promise<Shot[]> {
  const { audience, signal } = options;
  const shots: Shot[] = [];
  for (let after: number | null = 0; after !== null; ) {
    const page: FramePage = await table.request(
      `scenes/${scene}/frames?after=${after}${audience ? `&audience=${audience}` : ""}`,
      { signal },
    );
    for (const { seq, kind, undone, lines, tone, view } of page.frames)
      shots.push({
        seq,
        kind,
        undone,
        lines,
        tone,
        view: { characters: view.characters, encounter: view.encounter, showing: view.showing },
      });
    after = page.next;
  }
  return shots;
}

/**
 * The start, the moves that stand, and what the GM showed. Any other entry may show a move that was undone
 * later, so what she showed is laid over the last move that stands.
 */
export function finalCut(shots: readonly Shot[]): Shot[] {
  const cut: Shot[] = [];
  for (const shot of shots) {
    const last = cut.at(-1);
    const { showing } = shot.view;
    if (!last || (shot.kind === "play" && !shot.undone)) cut.push(shot);
    else if (showing?.seq !== last.view.showing?.seq) cut.push({ ...shot, view: { ...last.view, showing } });
  }
  return cut;
}

/** The last shot at or before a seq, or else the first. */
export function indexAt(shots: readonly Shot[], seq: number): number {
  return Math.max(0, shots.filter((shot) => shot.seq <= seq).length - 1);
}

function bringsRoll({ seq, view: { encounter } }: Shot): boolean {
  const other = encounter && sceneParts(encounter.kind).lastOtherRoll?.(encounter);
  return encounter?.last_check?.seq === seq || other?.seq === seq;
}

const LONGEST_READING_MS = 20_000;

/** Milliseconds to stay on a shot at normal speed: long enough to read what it brought. */
export function holdOf(shot: Shot): number {
  const { encounter, showing } = shot.view;
  if (showing?.seq === shot.seq) return 4000 + Math.min(readingTime(showing.text.length), LONGEST_READING_MS);
  if (encounter?.outcome)
    return 6000 + Math.min(readingTime(encounter.story?.ending?.text.length ?? 0), LONGEST_READING_MS);
  return (bringsRoll(shot) ? 2400 : 900) + 300 * Math.min(shot.lines.length, 4);
}

/** Where each round begins. */
export function roundMarks(shots: readonly Shot[]): { round: number; index: number }[] {
  const marks: { round: number; index: number }[] = [];
  shots.forEach(({ view }, index) => {
    const round = view.encounter?.round ?? 0;
    if (round > (marks.at(-1)?.round ?? 0)) marks.push({ round, index });
  });
  return marks;
}

/** The round of a moment, and its first and last seq. A roll belongs to the round it ends, though the next is on show. */
export function roundOf(all: readonly Shot[], seq: number) {
  const shots = finalCut(all);
  const index = indexAt(shots, seq);
  const shot = shots[index];
  const during = shot && bringsRoll(shot) ? index - 1 : index;
  const marks = roundMarks(shots);
  const start = marks.filter((mark) => mark.index <= during).at(-1);
  const end = marks.find((mark) => mark.index > during);
  return {
    round: start?.round ?? 1,
    first: shots[start?.index ?? 0]?.seq ?? null,
    last: (end && shots[end.index]?.seq) ?? null,
  };
}

/** The shot on show `elapsed` milliseconds into a reel and how long it has left, or null past the end. */
export function shotAfter(
  shots: readonly Shot[],
  elapsed: number,
  speed: number,
): { shot: Shot; left: number } | null {
  let end = 0;
  for (const shot of shots) {
    end += holdOf(shot) / speed;
    if (elapsed < end) return { shot, left: end - elapsed };
  }
  return null;
}
