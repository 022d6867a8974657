import type { ObstacleOffer } from "../../../net/types";

export const POLL_SIZE = { least: 2, usual: 3, most: 4 };

/** The planned obstacle, and then at random those that the crew can attempt and has not seen, as far as there are any. */
export function suggestedChoices(obstacles: readonly ObstacleOffer[]): string[] {
  const rankOf = ({ planned, warning, seen }: ObstacleOffer) => (planned ? 0 : warning ? 3 : seen ? 2 : 1);
  return obstacles
    .map((offer) => ({ offer, order: rankOf(offer) + Math.random() }))
    .sort((one, other) => one.order - other.order)
    .filter(({ offer }, index) => index < (offer.warning ? POLL_SIZE.least : POLL_SIZE.usual))
    .map(({ offer }) => offer.card.id);
}
