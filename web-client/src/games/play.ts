import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Catalogue, Character, Odds, Offers, Restore, SheetView, Turn } from "../net/types";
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

/** The points that a character can spend, and what for. */
export type Pool = { name: string; text: string } & (
  | { /** Each sheet has its own maximum, to which the GM restores it. */ field: Restore["pool"] }
  | {
      field: "hero_points" /** The same on every sheet. */;
      most: number /** A new character's. */;
      first: number;
    }
);

/** What a character's sheet holds under one system of rules. Several games may share one. */
export interface SheetRules {
  name: string;
  levels: boolean;
  pool: Pool;
  /** Matches the skills that no other rules have. */
  ownSkills: RegExp;
  /** How the ids begin of the skills that players name themselves. */
  family?: string;
  /** Whether its skills share their names with other rules' and not their totals, so that it needs its own sheet. */
  apart?: boolean;
  /** Whether a sheet is plainly of these rules. One that is of none goes by the first game's. */
  recognises(sheet: Character): boolean;
  /** The same for an imported file, by the fields that it states. */
  recognisesFile(stated: readonly string[]): boolean;
  /** The skills that get a box in an import's preview. */
  importedSkills(known: Catalogue): string[];
  SkillFields(props: SkillFieldsProps): ComponentChildren;
}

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

export function rulesOf(sheet: Character): SheetRules {
  return SHEET_RULES.find((rules) => rules.recognises(sheet)) ?? USUAL_RULES;
}

export function rulesOfFile(stated: readonly string[]): SheetRules {
  return SHEET_RULES.find((rules) => rules.recognisesFile(stated)) ?? USUAL_RULES;
}

/** All the rules that a sheet has points or skills of. One with only common skills has none. */
export function rulesSeenOn(sheet: Character): SheetRules[] {
  const skills = Object.keys(sheet.skills ?? {});
  return SHEET_RULES.filter(
    ({ pool, ownSkills }) =>
      sheet["most" in pool ? pool.field : (`max_${pool.field}` as const)] ||
      skills.some((id) => ownSkills.test(id)),
  );
}

/** Whether numbers of these rules can go on a sheet without overwriting those of another edition. */
export function canShare(sheet: Character, rules: SheetRules): boolean {
  const seen = rulesSeenOn(sheet);
  return seen.includes(rules) || !seen.some(({ apart }) => apart || rules.apart);
}

/** The rules that a sheet is shown and edited in: the game's, unless they are the usual ones or do not suit it. */
export function rulesFor(game: GameKind | undefined, sheet: Character): SheetRules {
  const played = game && PLAYS[game].sheet;
  return played && played !== USUAL_RULES && canShare(sheet, played) ? played : rulesOf(sheet);
}

/** The rules of a new sheet: the game's, or else those that all the others at the table have. */
export function rulesForNew(game: GameKind | undefined, others: readonly Character[]): SheetRules {
  const [only = USUAL_RULES, another] = new Set(others.map(rulesOf));
  return game ? PLAYS[game].sheet : another ? USUAL_RULES : only;
}

export const POOLS = SHEET_RULES.map(({ pool }) => pool);

export function mostOf(pool: Pool, sheet: Character): number {
  return "most" in pool ? pool.most : (sheet[`max_${pool.field}`] ?? 0);
}

/** The pools that a sheet has points in, whatever its rules, and its own rules' even when that is empty. */
export function poolsOf(sheet: Character, game: GameKind | undefined) {
  const own = rulesFor(game, sheet).pool;
  return POOLS.filter((pool) => !("most" in pool) || pool === own || sheet[pool.field])
    .map((pool) => ({ ...pool, left: sheet[pool.field] ?? 0, of: mostOf(pool, sheet) }))
    .filter(({ of }) => of > 0);
}
