import type { DiceView, Part } from "../../net/protocol";
import { percent } from "../../ui/format";

/** What is known of a check before its dice. */
export interface Terms {
  parts: readonly Part[];
  dc: number | null;
  chance: number | null;
}

export function bonusOf({ parts }: Terms): number {
  return parts.reduce((sum, { amount }) => sum + amount, 0);
}

/** "Needs 8+" where a face of the die decides, and the chance. Nothing while the numbers are secret. */
export function needOf(terms: Terms, { sides, must_beat }: DiceView): string[] {
  if (terms.dc === null) return [];
  const face = terms.dc + Number(must_beat) - bonusOf(terms);
  return [
    ...(face > 1 && face <= sides ? [`Needs ${face}${face < sides ? "+" : ""}`] : []),
    ...(terms.chance === null ? [] : [`${percent(terms.chance)} chance`]),
  ];
}
