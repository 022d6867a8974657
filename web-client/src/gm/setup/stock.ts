import type { GameKind } from "../../games/registry";
import { catalogue } from "../../net/loading";
import type { Card, CardView } from "../../net/types";
import { useSceneDeck } from "../../prep/sceneDeck";
import { useGm } from "../table";
import { isRewording, type Shelves } from "./own/library";

export function useShelves(game: GameKind): Shelves {
  const { library } = useGm().view;
  return {
    builtIn: (catalogue()?.[game].cards ?? []).map(({ card }) => card),
    library: library.cards.map(({ card }) => card).filter((card) => card.game === game),
  };
}

/**
 * What a game has to choose from: the catalogue, with her library laid over it, and in a set-up form that
 * scene's own cards over both. Empty until it is fetched.
 */
export function useStock(game: GameKind) {
  const { library } = useGm().view;
  const scene = useSceneDeck();
  const shelves = useShelves(game);
  const { cards = [], roles = [], options = [] } = catalogue()?.[game] ?? {};
  const leftOut = (card: Card) => scene && !scene.library.includes(card.id) && isRewording(card, shelves);
  const all: { card: Card; view?: CardView }[] = [
    ...cards,
    ...library.cards.filter(({ card }) => card.game === game && !leftOut(card)),
    ...(scene?.cards ?? []).map((card) => ({ card, view: scene?.previewOf(card)?.view })),
  ];
  const deck = (kind: Card["kind"]) =>
    new Map(all.filter(({ card }) => card.kind === kind).map((entry) => [entry.card.id, entry]));
  return {
    roles,
    options,
    cards: (kind: Card["kind"]) => [...deck(kind).values()].flatMap(({ view }) => view ?? []),
    /** Until the catalogue is there, no card can be called missing. */
    has: (kind: Card["kind"], id: string) => cards.length === 0 || deck(kind).has(id),
    /** A card as data, for the editor. */
    original: (kind: Card["kind"], id: string | null) => (id ? deck(kind).get(id)?.card : undefined),
  };
}

export type Stock = ReturnType<typeof useStock>;
