import type { MeterHistory } from "../net/protocol";
import type { Shot } from "../replay/reel";
import { percent } from "../ui/format";

/** The chance to win at this moment of a replay, while its scene was running. */
export function chanceAt(
  { points }: MeterHistory,
  { seq, undone, view: { encounter } }: Shot,
): number | null {
  if (undone || !encounter || encounter.outcome) return null;
  return points.filter((point) => point.seq <= seq).pop()?.chance ?? null;
}

/** `escaped` makes people's names safe for wherever the text is going. */
export function turningPointText(
  { points, turning_point }: MeterHistory,
  escaped = (text: string) => text,
): string | null {
  const index = points.findIndex(({ seq }) => seq === turning_point);
  const [before, turn] = [points[index - 1], points[index]];
  if (!before || !turn) return null;
  const swing = `from ${percent(before.chance)} to ${percent(turn.chance)}`;
  return `The turning point, in round ${turn.round}: ${escaped(turn.cause)}, and the odds go ${swing}.`;
}
