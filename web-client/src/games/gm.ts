import type { ComponentChildren } from "preact";
import type { ShortcutWords } from "../gm/controls/shortcuts";
import type { ActorProps } from "../gm/desk/actor";
import type { Stock } from "../gm/setup/stock";
import type { Card, CounterOffer, Outcome, Turn } from "../net/types";
import type { CardFieldsProps } from "../prep/CheckFields";
import type { Effect, Kind, Match, Slot } from "../prep/cards";
import type { Preset } from "../prep/presets";
import { byKind, type Encounter, type EncounterOf, type GameKind, type SetupOf } from "./registry";
import type { SetupParts } from "./setup";

/** What the card editor and Improvise offer. */
export interface CardForms {
  game: Card["game"];
  /** The fields between a card's description and its outcomes. */
  Fields(props: CardFieldsProps): ComponentChildren;
  /** The outcomes that a card of this kind usually has, if it is rolled for. */
  slots(kind: Kind): Slot[];
  /** What a new card of this kind does. */
  usual(kind: Kind): Partial<Record<Slot, Effect[]>>;
  presets(kind: Kind, slot: Slot): Preset[];
  /** The kinds of check that a status can be limited to. */
  scopes: { label: string; on: Match }[];
  /** The card, asking for whatever the new effects in a slot need picked. `before` had the old ones. */
  withPicks?(card: Card, slot: Slot, before: Card): Card;
  /** Whether a hit is rolled for, so that a card can give it its own number of dice. */
  hitDice?: boolean;
  /** Why an obstacle cannot be improvised now, or null if it can. A game without obstacles omits it. */
  obstacleBarred?(encounter: Encounter): string | null;
  /** The name for leaving an improvised card's skill open. */
  anySkill: string;
}

export interface OutcomeFieldsProps<E> {
  encounter: E;
  /** With the edits so far. */
  outcome: Outcome;
  /** Whether it is that of one of several crews, which has a place and no XP. */
  ofCrew?: boolean;
  onEdit(edit: Partial<Omit<Outcome, "result">>): void;
}

/** A game's part of the GM's console. A game that omits a part has none. */
export interface GmParts<K extends GameKind = GameKind> {
  setup: SetupParts<SetupOf<K>>;
  /** Null in a game without cards. */
  cards: CardForms | null;
  /** Its tab of the library. */
  Shelves(): ComponentChildren;

  /** What she can do to move the scene on. */
  NextStep(props: { encounter: EncounterOf<K> }): ComponentChildren;
  /** Whether `NextStep` shows what the prompt says, in its place. */
  showsPrompt?: boolean;
  /** What she can do with a turn besides its moves. */
  TurnRulings?(props: { encounter: EncounterOf<K>; turn: Turn }): ComponentChildren;
  /** The keys that mean something else in this game. */
  shortcuts?: ShortcutWords;
  /** The panels under the crew's. */
  Roster?(props: ActorProps & { encounter: EncounterOf<K> }): ComponentChildren;
  /** What only she knows of the rounds to come, if anything. */
  ahead?(encounter: EncounterOf<K>, setup: SetupOf<K>, stock: Stock): ComponentChildren;
  /** The name of each counter that is not called by its id. */
  counterNames: Partial<Record<CounterOffer["counter"], string>>;
  /** Whether correcting a counter to this value may end the scene, or put one of several crews out. */
  mayEndScene(offer: CounterOffer, value: number): boolean;

  /** What an outcome has between its result and its note. */
  OutcomeFields(props: OutcomeFieldsProps<EncounterOf<K>>): ComponentChildren;
  /** The sentence on what a next scene takes over from this one. */
  carriedOver: string;
  /** A scene of this game that follows from the one just ended, whatever game that was. */
  FollowUp?(): ComponentChildren;
}

const CONSOLES = byKind<GmParts>(import.meta.glob("./*/gm.tsx", { eager: true, import: "gm" }));

export function gmParts(kind: GameKind): GmParts {
  return CONSOLES[kind];
}

/** The server accepts no card of a game that has none. */
export function cardForms(game: Card["game"]): CardForms {
  return CONSOLES[game].cards as CardForms;
}
