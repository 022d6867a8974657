import type { GameKind } from "../../games/registry";
import { catalogue } from "../../net/loading";
import type { Card } from "../../net/types";
import { useGm } from "../table";

/** What a game has to choose from: the catalogue, with her own library laid over it. Empty until it is fetched. */
export function useStock(game: GameKind) {
  const { library } = useGm().view;
  const { cards = [], roles = [], options = [] } = catalogue()?.[game] ?? {};
  const all = [...cards, ...library.cards.filter(({ card }) => card.game === game)];
  const deck = (kind: Card["kind"]) =>
    new Map(all.filter(({ card }) => card.kind === kind).map((entry) => [entry.card.id, entry]));
  return {
    roles,
    options,
    cards: (kind: Card["kind"]) => [...deck(kind).values()].map(({ view }) => view),
    /** Until the catalogue is there, no card can be called missing. */
    has: (kind: Card["kind"], id: string) => cards.length === 0 || deck(kind).has(id),
    /** A card as data, for the editor. */
    original: (kind: Card["kind"], id: string | null) => (id ? deck(kind).get(id)?.card : undefined),
  };
}

export type Stock = ReturnType<typeof useStock>;
