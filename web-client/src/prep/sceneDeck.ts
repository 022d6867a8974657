import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { useTable } from "../net/context";
import { useLoad } from "../net/loading";
import type { Card, CardPreview, SceneCards, Track } from "../net/types";
import { sameCard } from "./ids";

/** What the scene that is being set up adds to its game's cards. */
export interface SceneDeck {
  cards: Card[];
  tracks: Track[];
  /** The ids of the library's cards that join it. */
  library: string[];
  /** One of `cards` in words, once the server has worded it. */
  previewOf(card: Card): CardPreview | undefined;
  /** Makes it one of the scene's own. */
  keep(card: Card): void;
  /** It has gone to the library, and joins the scene from there. */
  shelved(card: Card): void;
}

export const MOST_OWN_CARDS = 60;

export const SceneDeckContext = createContext<SceneDeck | null>(null);

/** Null outside a set-up form. */
export function useSceneDeck(): SceneDeck | null {
  return useContext(SceneDeckContext);
}

/** The cards with this one in its namesake's place, or after them. */
export function withCard(cards: readonly Card[], card: Card): Card[] {
  const known = cards.some((other) => sameCard(other, card));
  return known ? cards.map((other) => (sameCard(other, card) ? card : other)) : [...cards, card];
}

/** A scene's own cards in words, which name its tracks and each other. */
export function usePreviews({ cards = [], tracks = [] }: SceneCards) {
  const table = useTable();
  const json = { cards, tracks: tracks.map((track) => ({ ...track, name: track.name.trim() || "Track" })) };
  const { data, error, reload } = useLoad(
    async (signal) =>
      cards.length > 0 ? table.request<CardPreview[]>("cards/previews", { json, signal }) : [],
    [JSON.stringify(json)],
  );
  return { error, reload, previewOf: (card: Card) => data?.find(({ view }) => sameCard(view, card)) };
}
