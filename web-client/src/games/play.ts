import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Catalogue, Odds, Offers, Restore, SheetView, Turn } from "../net/types";
import { hasCrews } from "../scene/crews";
import { byKind, type Encounter, FIRST_GAME, GAME_KINDS, type GameKind } from "./registry";

export type BriefingPoint = [icon: LucideIcon, title: string, text: string];

/** A roll that the scene waits for, and that anyone in the crew may make. */
export interface OpenRoll {
  /** Who the `roll` command is by. */
  by: string;
  title: string;
  prompt: string;
  controls: ComponentChildren;
}

export interface SkillFieldsProps {
  skills: Record<string, number>;
  known: Catalogue;
  /** The sheet's skills when it was opened, and those added since. They keep a box while they have no number. */
  listed: string[];
  onList(skill: string): void;
  onChange(skills: Record<string, number>): void;
}

/** What a character's sheet holds under one system of rules. Several games may share one. */
export interface SheetRules {
  name: string;
  levels: boolean;
  /** The points that a character can spend, and what for. */
  pool: { field: Pool; name: string; text: string } | null;
  /** Whether a sheet is plainly of these rules. One that is of none goes by the first game's. */
  recognises(sheet: SheetView): boolean;
  /** The same for an imported file, by the fields that it states. */
  recognisesFile(stated: readonly string[]): boolean;
  /** The skills that get a box in an import's preview. */
  importedSkills(known: Catalogue): string[];
  SkillFields(props: SkillFieldsProps): ComponentChildren;
}

export type Pool = Restore["pool"];

export interface OwnTurnProps<E> {
  encounter: E;
  turn: Turn;
  /** Another thing to do in place of a move. */
  afterMoves?: ComponentChildren;
  /** What there is to see and do between moves. */
  children?: ComponentChildren;
}

/** The words of the shared pages that suppose a ship. */
const SHIPBOARD = {
  seated: "Aboard",
  ready: "Engines warm",
  explained: "card, number or ship",
  stunt: "Vent the cargo in their path",
  bringIn: "Bring aboard",
};

/**
 * What a game adds to a turn, on a phone and in the GM's hands. A game that omits a part has none. Of several
 * crews, a part that is drawn in a turn gets the scene as that turn's crew plays it.
 */
export interface PlayParts<E extends Encounter = Encounter> {
  /** The game in half a minute, for someone who has not read its rules: as this scene plays it, if there is one. */
  briefing(encounter: E | null): BriefingPoint[];
  sheet: SheetRules;
  /** Whether several of the crew can have a declaration waiting. If not, a new one replaces it. */
  actsTogether: boolean;
  /** Whether a move's notes hold before its skill and its target are picked. */
  notesOnMoves: boolean;
  /** Whether a phone with several characters goes on to the next as soon as one has had a turn. */
  onToNext?: boolean;
  words?: typeof SHIPBOARD;
  /** Takes the place of the list of cards and the declaration, in a game whose moves are not cards. */
  OwnTurn?(props: OwnTurnProps<E>): ComponentChildren;
  /** What can still be done about a scene that has ended. It is drawn ahead of the outcome. */
  AfterEnd?(props: { encounter: E }): ComponentChildren;
  /** Drawn after a move's name. */
  MoveBadge?(props: { encounter: E; by: string; card: string }): ComponentChildren;
  /** Drawn above the moves. */
  TurnTop?(props: { encounter: E; turn: Turn }): ComponentChildren;
  /** Drawn below the moves, or below the declaration. */
  TurnBottom?(props: { turn: Turn }): ComponentChildren;
  /** Drawn just above a declaration's dice, where it moves nothing from under a thumb. */
  AboveDice?(props: { encounter: E; odds: Odds }): ComponentChildren;
  /** What a player has to do besides a move, if anything. It takes the place of the news. */
  meanwhile?(encounter: E, turn: Turn): ComponentChildren;
  openRolls?(encounter: E, offers: Offers): OpenRoll[];
}

const PLAYS = byKind<PlayParts>(import.meta.glob("./*/play.tsx", { eager: true, import: "play" }));

export function playParts(kind: GameKind): PlayParts {
  return PLAYS[kind];
}

export function wordsOf(kind: GameKind): typeof SHIPBOARD {
  return PLAYS[kind].words ?? SHIPBOARD;
}

/** The game that a character is likeliest to play, while no scene says. */
export function gameFor(sheet: SheetView | undefined): GameKind {
  return GAME_KINDS.find((kind) => sheet && PLAYS[kind].sheet === rulesOf(sheet)) ?? FIRST_GAME;
}

/** The open roll of the scene's one crew or, where there are several, of the one named. */
export function openRollOf(
  encounter: Encounter | null,
  offers: Offers | null,
  crew?: string,
): OpenRoll | null {
  const rolls = (encounter && offers && PLAYS[encounter.kind].openRolls?.(encounter, offers)) ?? [];
  return rolls.find(({ by }) => by === crew || !hasCrews(encounter)) ?? null;
}

export const SHEET_RULES = [...new Set(GAME_KINDS.map((kind) => PLAYS[kind].sheet))];

const USUAL_RULES = PLAYS[FIRST_GAME].sheet;

export function rulesOf(sheet: SheetView): SheetRules {
  return SHEET_RULES.find((rules) => rules.recognises(sheet)) ?? USUAL_RULES;
}

export function rulesOfFile(stated: readonly string[]): SheetRules {
  return SHEET_RULES.find((rules) => rules.recognisesFile(stated)) ?? USUAL_RULES;
}

/** The rules that an editor opens with: the scene's or else the sheet's, where they are not the usual ones. */
export function rulesToEdit(encounter: Encounter | null, sheet: SheetView | undefined): SheetRules {
  const hints = [encounter && PLAYS[encounter.kind].sheet, sheet && rulesOf(sheet)];
  return hints.find((rules) => rules && rules !== USUAL_RULES) ?? USUAL_RULES;
}

export const POOLS = SHEET_RULES.flatMap(({ pool }) => pool ?? []);

/** The pools that a sheet has points in, whatever its rules. */
export function poolsOf(sheet: SheetView) {
  const pools = POOLS.map((pool) => ({ ...pool, left: sheet[pool.field], of: sheet[`max_${pool.field}`] }));
  return pools.filter(({ of }) => of > 0);
}
