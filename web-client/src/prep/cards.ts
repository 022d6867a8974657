import { cardForms, gmParts } from "../games/gm";
import type { Card, Grant } from "../net/types";

export type Game = Card["game"];
export type Kind = Card["kind"];
export type Effect = NonNullable<Card["success"]>[number];
export type Match = NonNullable<Grant["on"]>;
/** A field of a card that holds effects. */
export type Slot = "success" | "great" | "failure" | "botch" | "effects" | "resolve";

export const SLOTS: Slot[] = ["success", "great", "failure", "botch", "effects", "resolve"];
const USUAL_MARGIN = 5;

export const KIND_NAMES: Record<Kind, { one: string; many: string }> = {
  obstacle: { one: "obstacle", many: "Obstacles" },
  action: { one: "action", many: "Actions" },
  effect: { one: "environmental effect", many: "Environmental effects" },
  tactic: { one: "enemy tactic", many: "Enemy tactics" },
  rival: { one: "rival move", many: "Rival moves" },
  upgrade: { one: "ship upgrade", many: "Ship upgrades" },
};

export function rolls(card: Card): boolean {
  return card.check !== "none" && card.kind !== "effect" && card.kind !== "upgrade";
}

export function effectsIn(card: Card, slot: Slot): Effect[] {
  const held = card[slot];
  return Array.isArray(held) ? held : (held?.effects ?? []);
}

/** Whether one of the card's statuses is limited to this action. */
export function dependsOn(card: Card, action: string): boolean {
  const effects = SLOTS.flatMap((slot) => effectsIn(card, slot));
  return effects.some((effect) => effect.do === "grant" && effect.on?.cards?.includes(action));
}

/** The outcomes that a form shows: the usual ones for this kind of card, and any other that it has. */
export function slotsOf(card: Card): Slot[] {
  const usual = rolls(card) ? cardForms(card.game).slots(card.kind) : ["effects"];
  const slots = SLOTS.filter((slot) => usual.includes(slot) || effectsIn(card, slot).length > 0);
  // An obstacle is about what it costs.
  return card.kind === "obstacle" ? [...new Set<Slot>(["failure", ...slots])] : slots;
}

export function slotName(card: Card, slot: Slot): string {
  if (slot === "effects") return rolls(card) ? "Either way" : "What it does";
  if (slot === "resolve") return "For 1 Resolve, after a success";
  if (slot === "success" || slot === "failure") return `On ${slot}`;
  const { by = 0, hard } = card[slot] ?? { by: USUAL_MARGIN, hard: false };
  const margin = `${by ? ` by ${by} or more` : ""}${hard ? " when Hard" : ""}`;
  return `On ${slot === "great" ? "success" : "failure"}${margin}, instead`;
}

/** The card with new effects in a slot. */
export function withEffects(card: Card, slot: Slot, effects: Effect[]): Card {
  const next = { ...card };
  if (slot === "success" || slot === "failure" || slot === "effects") next[slot] = effects;
  else if (effects.length === 0) next[slot] = null;
  else if (slot === "resolve") next.resolve = { ...card.resolve, effects };
  else next[slot] = { by: USUAL_MARGIN, ...card[slot], effects };
  return gmParts(card.game).cards?.withPicks?.(next, slot, card) ?? next;
}

/** A tactic's effects follow it between being rolled for and simply happening. */
export function withCheck(card: Card, check: NonNullable<Card["check"]>): Card {
  const next = { ...card, check };
  if (rolls(next) === rolls(card)) return next;
  const all = [...effectsIn(card, "success"), ...effectsIn(card, "effects")];
  if (rolls(next)) return { ...next, success: all, effects: [] };
  return {
    ...next,
    success: [],
    effects: all,
    great: null,
    failure: [],
    botch: null,
    dc: null,
    skill_dcs: [],
    twice: false,
    dice: null,
  };
}

/** A new card that already does the usual thing for its kind. */
export function blankCard(game: Game, kind: Kind): Card {
  const usual = cardForms(game).usual(kind);
  return SLOTS.reduce<Card>((card, slot) => (usual[slot] ? withEffects(card, slot, usual[slot]) : card), {
    id: "draft",
    name: "",
    game,
    kind,
  });
}
