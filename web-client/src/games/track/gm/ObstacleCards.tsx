import { PickCard } from "../../../gm/controls/PickCard";
import { useCardSearch } from "../../../gm/controls/useCardSearch";
import type { ObstacleOffer } from "../../../net/types";
import { Badge } from "../../../ui";

interface ObstacleCardsProps {
  obstacles: readonly ObstacleOffer[];
  /** Where several can be picked. */
  picked?: readonly string[];
  onPick(offer: ObstacleOffer): void;
}

export function ObstacleCards({ obstacles, picked, onPick }: ObstacleCardsProps) {
  const search = useCardSearch(obstacles.length);
  const found = obstacles.filter(({ card }) => search.matches(card));
  return (
    <>
      {search.field}
      <div class="gm-cards">
        {found.map((offer) => (
          <PickCard
            key={offer.card.id}
            card={offer.card}
            picked={picked?.includes(offer.card.id)}
            warning={offer.warning}
            badges={offer.planned ? <Badge tone="special">Planned</Badge> : offer.seen && <Badge>Seen</Badge>}
            onPick={() => onPick(offer)}
          />
        ))}
      </div>
    </>
  );
}
