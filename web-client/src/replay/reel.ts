import { sceneParts } from "../games/scene";
import type { Connection } from "../net/connection";
import type { Frame, FramePage } from "../net/protocol";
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
        view: { characters: view.characters, encounter: view.encounter },
      });
    after = page.next;
  }
  return shots;
}

/** The start and the moves that stand. A change of seats or sheets may show a move undone later, so it goes too. */
export function finalCut(shots: readonly Shot[]): Shot[] {
  return shots.filter((shot, index) => index === 0 || (shot.kind === "play" && !shot.undone));
}

/** The last shot at or before a seq, or else the first. */
export function indexAt(shots: readonly Shot[], seq: number): number {
  return Math.max(0, shots.filter((shot) => shot.seq <= seq).length - 1);
}

function bringsRoll({ seq, view: { encounter } }: Shot): boolean {
  const other = encounter && sceneParts(encounter.kind).lastOtherRoll?.(encounter);
  return encounter?.last_check?.seq === seq || other?.seq === seq;
}

/** Milliseconds to stay on a shot at normal speed: long enough to read what it brought. */
export function holdOf(shot: Shot): number {
  if (shot.view.encounter?.outcome) return 6000;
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
