import {
  ArrowDown,
  ArrowUp,
  Check,
  HandHelping,
  Minus,
  RotateCcw,
  Skull,
  Star,
  User,
  X,
} from "lucide-preact";
import type { CheckView, PursuitView } from "../../../net/protocol";
import type { Reading, Remark } from "../../scene";

const READINGS: Record<NonNullable<CheckView["degree"]> | "pass" | "award", Reading> = {
  critical_success: { word: "Critical success", Icon: Star, tone: "good" },
  success: { word: "Success", Icon: Check, tone: "good" },
  failure: { word: "Failure", Icon: X, tone: "bad" },
  critical_failure: { word: "Critical failure", Icon: Skull, tone: "bad" },
  pass: { word: "Passed", Icon: Minus, tone: "bad" },
  award: { word: "Helped", Icon: HandHelping, tone: "good" },
};

export function degreeOf({ degree }: Pick<CheckView, "degree">): Reading {
  return READINGS[degree ?? "failure"];
}

export function criticalMark(check: CheckView) {
  return check.degree?.startsWith("critical") ? degreeOf(check).Icon : null;
}

export function turnOf({ turns }: PursuitView, member: string): Reading {
  const turn = turns.find(({ by }) => by === member);
  if (!turn) return { word: "Yet to act", Icon: User, tone: "accent" };
  return turn.kind === "check" ? degreeOf(turn) : READINGS[turn.kind];
}

export function remarksOn({ reroll, rolled }: CheckView): Remark[] {
  return [
    reroll === true && { Icon: RotateCcw, short: "Reroll", text: "Hero Point reroll" },
    rolled === 20 && { Icon: ArrowUp, short: "Nat 20", text: "Natural 20: one degree better" },
    rolled === 1 && { Icon: ArrowDown, short: "Nat 1", text: "Natural 1: one degree worse" },
  ].filter((remark) => remark !== false);
}
