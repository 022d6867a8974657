import type { PlanOffer } from "../../../net/types";

export type Contenders = [best: PlanOffer, ...others: PlanOffer[]];

/** Those who could take each action, the likeliest first. While the odds are secret, the bonus decides. */
export function byAction(offers: readonly PlanOffer[]): Contenders[] {
  const groups = new Map<string, Contenders>();
  for (const offer of offers) groups.set(offer.card.id, [offer, ...(groups.get(offer.card.id) ?? [])]);
  const likelier = (a: PlanOffer, b: PlanOffer) =>
    (b.chance ?? 0) - (a.chance ?? 0) || (b.bonus ?? 0) - (a.bonus ?? 0);
  return [...groups.values()].map((group) => group.reverse().sort(likelier) as Contenders);
}
