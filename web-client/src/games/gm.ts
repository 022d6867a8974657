import type { ComponentChildren } from "preact";
import type { ActorProps } from "../gm/desk/actor";
import type { Draft } from "../gm/setup/draft";
import type { TrackPreset } from "../gm/setup/own/ownTracks";
import type { Occasion } from "../gm/setup/own/story";
import type { Refit } from "../gm/setup/refit";
import type { Stock } from "../gm/setup/stock";
import type {
  Appraisal,
  Card,
  CounterOffer,
  GmOffers,
  GmView,
  LibraryView,
  Outcome,
  SaveContent,
} from "../net/types";
import type { CardFieldsProps } from "../prep/CheckFields";
import type { Effect, Kind, Match, Slot } from "../prep/cards";
import type { Preset } from "../prep/presets";
import {
  byKind,
  type Encounter,
  type EncounterOf,
  type GameKind,
  kindOf,
  type Setup,
  type SetupOf,
} from "./registry";

export type Figure = [label: string, value: string | number | null | undefined, meaning: string];

/** What the crew travels in, and how the library keeps it. */
export interface CraftParts<S, Craft extends { name: string } = { name: string }> {
  of(setup: S): Craft;
  /** The library's, each as a scene would take it. */
  shelf(library: LibraryView): Craft[];
  content(craft: Craft): Omit<SaveContent, "type">;
}

/** What the set-up's chart needs to know. */
export interface ChartParts<S> {
  /** How the forecast's crew plays. */
  policy: string;
  /** Where the set-up stands on the chart's axis. */
  level(setup: S): number;
  /** The edit that moves it there, if the chart can be dragged. */
  atLevel?(level: number): Partial<S>;
  /** Whether some rounds are left to chance. */
  hasRandomRounds?(setup: S): boolean;
  /** Whether the chart holds every level when no round is drawn, so that `atLevel` needs no new one. */
  holdsEveryLevel?: boolean;
}

export interface EndingCost {
  field: "percent" | "wrecked" | "xp";
  label: string;
}

export interface FormProps<S extends Setup> {
  draft: Draft<S>;
  refit: Refit<S>;
}

export interface SetupParts<S extends Setup> {
  blank(view: GmView, suggestedCr: number): S;
  /** A form's start that the last scene offers, if the address asks for it. */
  offered?(gm: GmOffers, query: URLSearchParams): S | null;
  /** The form's panels. */
  Form(props: FormProps<S>): ComponentChildren;
  /** In a few words, for a list. */
  summary(setup: S): string;
  /** What must be filled in before the rules can say anything. */
  lack(setup: S): string | null;
  /** The figures under "How hard it is". One without a value is left out. */
  figures(appraisal: Appraisal): Figure[];
  chart: ChartParts<S>;
  craft?: CraftParts<S>;
  /** With whatever she may leave blank in the form filled in. */
  finished?(setup: S): S;
  /** Omitted by a game that lasts as long as it takes. */
  lastRound?(setup: S): number;
  /** The rows of the outcome that she can write an ending for, and the costs that one can set. */
  endings: { rows: Occasion[]; costs: EndingCost[] };
  /** Those beside the ones that suit any game. */
  trackPresets?: TrackPreset[];
  /** The kinds of card that she can write for one scene. */
  ownKinds: Kind[];
  /** The cards that a set-up names besides its effects. */
  cards?: {
    kind: Kind;
    ids(setup: S): (string | null)[];
    keeping(setup: S, exists: (id: string) => boolean): S;
  };
}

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
  onEdit(edit: Partial<Omit<Outcome, "result">>): void;
}

/** A game's part of the GM's console. A game that omits a part has none. */
export interface GmParts<K extends GameKind = GameKind> {
  setup: SetupParts<SetupOf<K>>;
  cards: K extends Card["game"] ? CardForms : null;
  /** Its tab of the library. */
  Shelves(): ComponentChildren;

  /** What she can do to move the scene on. */
  NextStep(props: { encounter: EncounterOf<K> }): ComponentChildren;
  /** The panels under the crew's. */
  Roster(props: ActorProps & { encounter: EncounterOf<K> }): ComponentChildren;
  /** What only she knows of the rounds to come, if anything. */
  ahead?(encounter: EncounterOf<K>, setup: SetupOf<K>, stock: Stock): ComponentChildren;
  /** The name of each counter that is not called by its id. */
  counterNames: Partial<Record<CounterOffer["counter"], string>>;
  /** Whether correcting a counter to this value may end the scene. */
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

export function setupParts(setup: Setup): SetupParts<Setup> {
  return CONSOLES[kindOf(setup)].setup;
}

/** The table of games allows none that has cards to go without their forms. */
export function cardForms(game: Card["game"]): CardForms {
  return CONSOLES[game].cards as CardForms;
}
