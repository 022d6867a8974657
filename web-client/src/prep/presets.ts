import type { Card, Grant } from "../net/types";
import { type Effect, effectsIn, type Game, type Kind, type Slot, withEffects } from "./cards";

export interface Preset {
  label: string;
  effect: Effect;
}

const preset = (label: string, effect: Effect): Preset => ({ label, effect });
const status = (label: string, rule: Omit<Grant, "do">) => preset(label, { do: "grant", ...rule });

const SCORE = preset("1 success", { do: "score" });
const SCORE_TWO = preset("2 successes", { do: "score", amount: 2 });
const HIT = preset("1 hit", { do: "hit" });
const NEXT_ACTION = { on: { kind: "action" }, uses: 1 } as const;

const TRACK_GAINS = [
  SCORE,
  SCORE_TWO,
  status("+2 to the next action", { ...NEXT_ACTION, bonus: 2 }),
  status("The next action scores 2", { ...NEXT_ACTION, scores: 2 }),
];
const TRACK_COSTS = [
  HIT,
  status("−2 to the next action", { ...NEXT_ACTION, bonus: -2 }),
  status("−2 to the next check", { uses: 1, bonus: -2 }),
];
const SPENT = preset("Not usable again", { do: "bar" });

const CREW_GAINS = [
  SCORE,
  SCORE_TWO,
  preset("1 hit to the target", { do: "hit", to: "target" }),
  status("+2 for an ally", { to: "ally", bonus: 2, uses: 1, lasts: "round" }),
  status("−2 for the target next round", { to: "target", bonus: -2, lasts: "next_round" }),
  preset("Repair 1 HP", { do: "regain" }),
];
const CREW_PENALTY = status("−1 to the crew's checks", { bonus: -1, lasts: "round" });

const TACTICS = [
  HIT,
  preset("1 hit to itself", { do: "hit", to: "self" }),
  CREW_PENALTY,
  status("The crew's checks are Hard", { hard: true, lasts: "round" }),
  status("Threshold +1", { to: "self", threshold: 1, lasts: "round" }),
  preset("Repairs 1 HP", { do: "regain", to: "self" }),
];

function environment(game: Game): Preset[] {
  const changes = [
    game === "race" ? status("DV +2", { dc: 2 }) : status("DC +5", { dc: 5 }),
    status("−1 to checks", { bonus: -1 }),
    status("+1 to checks", { bonus: 1 }),
    status("Failure costs 1 hit", { trigger: { on: "failure", effects: [HIT.effect] } }),
  ];
  return game === "race" ? changes : [...changes, preset("Start with 1 hit", HIT.effect)];
}

export function presetsFor({ game, kind }: Pick<Card, "game" | "kind">, slot: Slot): Preset[] {
  if (kind === "effect") return environment(game);
  if (kind === "tactic") return TACTICS;
  if (kind === "rival") return [SCORE];
  if (kind === "upgrade") return [];
  const failed = slot === "failure" || slot === "botch";
  if (game === "combat") return failed ? [HIT, CREW_PENALTY] : CREW_GAINS;
  if (!failed) return TRACK_GAINS;
  return kind === "action" ? [...TRACK_COSTS, SPENT] : TRACK_COSTS;
}

/** A new card that already does the usual thing for its kind. */
export function blankCard(game: Game, kind: Kind): Card {
  const card: Card = { id: "draft", name: "", game, kind };
  if (kind === "effect") return card;
  if (kind === "obstacle") return withEffects(card, "failure", [HIT.effect]);
  const scoring = withEffects(card, "success", [kind === "tactic" ? HIT.effect : SCORE.effect]);
  return game === "combat" && kind === "action" ? withEffects(scoring, "great", [SCORE_TWO.effect]) : scoring;
}

/** The preset that a slot holds, for a form that allows one. */
export function presetIn(card: Card, slot: Slot): Preset | undefined {
  return presetsFor(card, slot).find(({ effect }) => effectsIn(card, slot).includes(effect));
}
