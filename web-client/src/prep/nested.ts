/** A card's effects at any depth: a status can hold more, which follow a check or a trial. */

import type { Card, Grant } from "../net/types";
import type { Effect } from "./cards";

const WHO_AND_WHEN = ["do", "to", "on", "lasts", "rounds_die", "uses", "text", "stacks"];

function doesMoreThanTrigger({ trigger: _trigger, ...grant }: Grant): boolean {
  return Object.entries(grant).some(([field, value]) => value && !WHO_AND_WHEN.includes(field));
}

function kept(effects: Effect[] | undefined, keep: (effect: Effect) => boolean): Effect[] {
  return (effects ?? []).filter(keep).flatMap((effect): Effect[] => {
    if (effect.do !== "grant") return [effect];
    const grant = { ...effect };
    if (grant.trial) grant.trial = { ...grant.trial, failure: kept(grant.trial.failure, keep) };
    if (!grant.trigger) return [grant];
    const left = kept(grant.trigger.effects, keep);
    if (left.length > 0) return [{ ...grant, trigger: { ...grant.trigger, effects: left } }];
    return doesMoreThanTrigger(grant) ? [{ ...grant, trigger: null }] : [];
  });
}

/** The card with only the effects that pass. A column or a status that this empties goes too. */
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
