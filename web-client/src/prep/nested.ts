/** A card's effects at any depth: a status can hold more, which follow a check or a trial. */

import type { Card } from "../net/types";
import type { Effect } from "./cards";

function kept(effects: Effect[] | undefined, keep: (effect: Effect) => boolean): Effect[] {
  return (effects ?? []).filter(keep).map((effect) => {
    if (effect.do !== "grant") return effect;
    const { trigger, trial } = effect;
    return {
      ...effect,
      ...(trigger && { trigger: { ...trigger, effects: kept(trigger.effects, keep) } }),
      ...(trial && { trial: { ...trial, failure: kept(trial.failure, keep) } }),
    };
  });
}

/** The card with only the effects that pass. A column that this empties goes too. */
export function keepingEffects(card: Card, keep: (effect: Effect) => boolean): Card {
  const next = { ...card };
  for (const slot of ["success", "failure", "effects"] as const) {
    if (card[slot]) next[slot] = kept(card[slot], keep);
  }
  for (const slot of ["great", "botch", "resolve"] as const) {
    const column = card[slot];
    if (!column?.effects.length) continue;
    const effects = kept(column.effects, keep);
    next[slot] = effects.length > 0 ? { ...column, effects } : null;
  }
  return next;
}

export function everyEffect(card: Card): Effect[] {
  const found: Effect[] = [];
  keepingEffects(card, (effect) => found.push(effect) > 0);
  return found;
}

export function movesTrack(card: Card, track: string): boolean {
  return everyEffect(card).some((effect) => effect.do === "track" && effect.track === track);
}

export function usesTrack(card: Card, track: string): boolean {
  return card.needs?.track === track || movesTrack(card, track);
}
