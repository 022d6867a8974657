import type { ComponentChildren } from "preact";
import type { Draft } from "../gm/setup/draft";
import type { TrackPreset } from "../gm/setup/own/ownTracks";
import type { Occasion } from "../gm/setup/own/story";
import type { Refit } from "../gm/setup/refit";
import type { Appraisal, GmOffers, GmView, LibraryView, SaveContent } from "../net/types";
import type { Kind } from "../prep/cards";
import { gmParts } from "./gm";
import { kindOf, type Setup } from "./registry";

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

export function setupParts(setup: Setup): SetupParts<Setup> {
  return gmParts(kindOf(setup)).setup;
}
