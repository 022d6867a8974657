import type { ComponentChildren } from "preact";
import type { Draft } from "../gm/setup/draft";
import type { TrackPreset } from "../gm/setup/own/ownTracks";
import type { Occasion } from "../gm/setup/own/story";
import type { Refit } from "../gm/setup/refit";
import type { Appraisal, Card, GmOffers, GmView, LibraryView, SaveContent } from "../net/types";
import type { Effect, Kind } from "../prep/cards";
import { gmParts } from "./gm";
import { kindOf, type Setup } from "./registry";

export type Figure = [label: string, value: string | number | null | undefined, meaning: string];

export interface Craft {
  name: string;
  picture?: string | null;
}

/** What the crew travels in, and how the library keeps it. */
export interface CraftParts<S, C extends Craft = Craft> {
  /** That of the one crew. */
  of(setup: S): C;
  /** The library's, each as a scene would take it. */
  shelf(library: LibraryView): C[];
  content(crafts: C[]): Omit<SaveContent, "type">;
}

/** One of several crews, as the form has it in any game. */
export interface Entry<C extends Craft = Craft> {
  id: string;
  craft: C;
  members: string[];
}

export interface CrewParts<S, C extends Craft = Craft> {
  /** None in a scene of one crew. */
  of(setup: S): Entry<C>[];
  edit(crews: Entry<C>[]): Partial<S>;
}

export type Option = NonNullable<Setup["options"]>[number];

/** What the set-up's chart needs to know. */
export interface ChartParts<S> {
  /** How the forecast's crew plays. */
  policy: string;
  /** What a figure assumes, in a line under it. */
  caveat?(exact: boolean): string;
  /** Where the set-up stands on the chart's axis. */
  level(setup: S): number;
  /** The edit that moves it there, if the chart can be dragged. */
  atLevel?(level: number, setup: S): Partial<S>;
  /** Whether some rounds are left to chance. */
  hasRandomRounds?(setup: S): boolean;
  /** Whether the chart holds each of its levels when no round is drawn, so that `atLevel` needs no new one. */
  holdsEveryLevel?: boolean;
}

export interface EndingCost {
  field: "percent" | "wrecked" | "xp";
  label: string;
}

export interface FormProps<S extends Setup> {
  draft: Draft<S>;
  /** For the one craft at 0, or for each crew's. */
  refitOf(index: number): Refit;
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
  figures(appraisal: Appraisal, setup: S): Figure[];
  chart: ChartParts<S>;
  craft?: CraftParts<S>;
  crews?: CrewParts<S>;
  /** The options that the form ticks by itself. */
  suggested?(setup: S, view: GmView): Option[];
  /** With whatever she may leave blank in the form filled in. */
  finished?(setup: S): S;
  /** Omitted by a game that lasts as long as it takes. */
  lastRound?(setup: S): number | undefined;
  /** The rows of the outcome that she can write an ending for, and the costs that one can set. */
  endings: { rows: Occasion[]; costs: EndingCost[] };
  /** Those beside the ones that suit any game. */
  trackPresets?: TrackPreset[];
  /** The kinds of card that she can write for one scene. */
  ownKinds: Kind[];
  /** What can move a track or end the scene in a game without cards. */
  movers?: {
    /** As in "No … moves it". */
    noun: string;
    /** Where she says what one does. */
    hint: string;
    asCards(setup: S): Card[];
    /** The edit that leaves them only the effects that pass. */
    keeping(setup: S, keep: (effect: Effect) => boolean): Partial<S>;
  };
  /** The cards that a set-up names besides its effects. */
  cards?: {
    kind: Kind;
    ids(setup: S): (string | null)[];
    keeping(setup: S, exists: (id: string) => boolean): S;
  };
}

export function setupParts(setup: Setup): SetupParts<Setup> {
  return gmParts(kindOf(setup)).setup;
}
