import { kindOf, type Setup } from "../../../games/registry";
import { KIND_NAMES } from "../../../prep/cards";
import { Badge, Button, words } from "../../../ui";
import { PickCard } from "../../controls/PickCard";
import { toggled } from "../../lists";
import { useGm } from "../../table";
import { isPlanned, type PartProps } from "../setup";
import { useShelves } from "../stock";
import { isRewording } from "./library";

/** The library's cards that she chooses among. Her own effects and upgrades are ticked in their panels. */
export function useChoosable(setup: Setup) {
  const game = kindOf(setup);
  const shelves = useShelves(game);
  return useGm()
    .view.library.cards.filter(
      ({ card }) =>
        card.game === game &&
        (isRewording(card, shelves) || (card.kind !== "effect" && card.kind !== "upgrade")),
    )
    .map((shelved) => {
      const planned = isPlanned(shelved.card, setup, shelves);
      const joins = planned || (setup.library ?? []).includes(shelved.card.id);
      return { ...shelved, planned, joins, reworded: isRewording(shelved.card, shelves) };
    });
}

export function LibraryChoice({ setup, onChange }: PartProps) {
  const choosable = useChoosable(setup);
  if (choosable.length === 0) return null;
  const all = choosable.every(({ joins }) => joins);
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
        {choosable.map(({ key, card, view, planned, joins, reworded }) => (
          <PickCard
            key={key}
            card={view}
            picked={joins}
            barred={planned ? "You have planned it for a round." : null}
            badges={<Badge>{reworded ? "Reworded" : words(KIND_NAMES[card.kind].one)}</Badge>}
            onPick={() => onChange({ library: toggled(setup.library ?? [], card.id) })}
          />
        ))}
      </fieldset>
    </>
  );
}
