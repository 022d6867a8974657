import { kindOf, type Setup } from "../../../games/registry";
import type { Shelved } from "../../../net/types";
import { KIND_NAMES } from "../../../prep/cards";
import { Badge, Button, words } from "../../../ui";
import { PickCard } from "../../controls/PickCard";
import { toggled } from "../../lists";
import { useGm } from "../../table";
import { cardsIn, type PartProps } from "../setup";
import { useShelves } from "../stock";
import { isRewording } from "./library";

/** The library's cards that she chooses among. Her own effects and upgrades are ticked in their panels. */
export function useChoosable(setup: Setup): Shelved[] {
  const game = kindOf(setup);
  const shelves = useShelves(game);
  return useGm().view.library.cards.filter(
    ({ card }) =>
      card.game === game && (isRewording(card, shelves) || (card.kind !== "effect" && card.kind !== "upgrade")),
  );
}

export function LibraryChoice({ setup, onChange }: PartProps) {
  const choosable = useChoosable(setup);
  const shelves = useShelves(kindOf(setup));
  const joined = setup.library ?? [];
  if (choosable.length === 0) return null;
  const all = choosable.every(({ card }) => joined.includes(card.id));
  return (
    <>
      <div class="row spread">
        <h3>From your library</h3>
        <Button
          size="small"
          variant="quiet"
          onClick={() => onChange({ library: all ? [] : choosable.map(({ card }) => card.id) })}
        >
          {all ? "Untick all" : "Tick all"}
        </Button>
      </div>
      <fieldset class="gm-cards" aria-label="Library cards in this scene">
        {choosable.map(({ key, card, view }) => {
          const reworded = isRewording(card, shelves);
          const planned = !reworded && cardsIn(setup, card.kind).includes(card.id);
          return (
            <PickCard
              key={key}
              card={view}
              picked={joined.includes(card.id)}
              barred={planned ? "You have planned it for a round." : null}
              badges={<Badge>{reworded ? "Reworded" : words(KIND_NAMES[card.kind].one)}</Badge>}
              onPick={() => onChange({ library: toggled(joined, card.id) })}
            />
          );
        })}
      </fieldset>
    </>
  );
}
