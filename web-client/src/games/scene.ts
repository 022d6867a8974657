import { type LucideIcon, User } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Adversary, CharacterView, CheckView, Condition, Outcome } from "../net/protocol";
import type { Contest } from "../scene/contest";
import { crewById } from "../scene/crews";
import { roleOf, type SceneView } from "../scene/wording";
import { words } from "../ui/format";
import type { Tone } from "../ui/Panel";
import { coverOf } from "./cover";
import { byKind, type Encounter, type GameKind } from "./registry";

export interface PhaseWords {
  name: string;
  meaning: string;
  /** What the table waits for, for someone who cannot hear it. */
  awaited: string;
}

/** The points that a character can spend. */
export interface PoolReading {
  name: string;
  short: string;
  left: number;
  of: number;
}

/** A roll that is not a check, such as damage. */
export interface OtherRoll {
  seq: number;
  tone: Tone;
  /** What happened, and the whole sum. */
  whole: ComponentChildren;
  /** The same in one line. */
  line: ComponentChildren;
}

/** The one opponent that the GM has named. */
export interface Opposition extends Pick<Adversary, "name" | "picture"> {
  /** How the crew stands to it, ahead of its name: "Fleeing", and at the end "Escaped". */
  verb: string;
}

export interface FieldProps<E> {
  encounter: E;
  characters: SceneView["characters"];
  /** For the win meter, while the GM shows it. */
  chance: number | null;
}

/** How something went, in a word, a mark and a colour. */
export interface Reading {
  word: string;
  Icon: LucideIcon;
  tone: Tone;
}

/** What a check's sum does not tell. */
export interface Remark {
  Icon: LucideIcon;
  short: string;
  text: string;
}

export interface CrewsFieldProps<E> {
  encounter: E;
  contest: Contest;
  /** The crew whose screen this is. */
  crew: string | undefined;
  /** The most rows that a compact scene has room for. */
  rows: number | undefined;
}

/** How a game is drawn, on every page that shows a scene. A game that omits a part has none. */
export interface SceneParts<E extends Encounter = Encounter> {
  gmTitle: { long: string; short: string };
  /** The words for each phase that the game has, but "ended". */
  phases: Partial<Record<E["phase"], PhaseWords>>;
  /** Each role's mark, or null without roles. Games that share this object hand their roles on. */
  roles: Record<string, LucideIcon> | null;
  /** Whether the crew has no ship or vehicle to go by the name of. */
  craftless?: boolean;

  /** The picture. */
  Field(props: FieldProps<E>): ComponentChildren;
  /** The score and the damage. */
  Gauges(props: { encounter: E }): ComponentChildren;
  GaugesExplained(props: { encounter: E }): ComponentChildren;
  /** The picture, the gauges and the table of the whole field, where there are several crews. */
  crews?: {
    Field(props: CrewsFieldProps<E>): ComponentChildren;
    Gauges(props: { encounter: E }): ComponentChildren;
    /** What decides a scene, for someone in no crew. */
    GoalExplained(props: { encounter: E }): ComponentChildren;
    Table(props: { encounter: E; contest: Contest }): ComponentChildren;
  };
  /** What is left of the crew's craft, and the same in a few words. */
  health?(encounter: E): { left: number; of: number; reading: string };
  /** For a scene of so many rounds: their number, and how each went. Of the `whole` field, none went one way. */
  rounds?: {
    /** Null if this scene lasts as long as it takes. */
    total(encounter: E): number | null;
    Marks?(props: { encounter: E; whole: boolean }): ComponentChildren;
    Explained(props: { encounter: E }): ComponentChildren;
  };
  /** The other side's name, and its members by id. */
  opponents?: {
    name: string;
    members(encounter: E): Record<string, { name: string; picture?: string | null; acted?: boolean }>;
  };
  opposition?(encounter: E): Opposition | null;
  pool?(character: CharacterView): PoolReading;
  /** How a member's turn stands this round, where there is more to say than whether it was taken. */
  turnOf?(encounter: E, member: string): Reading;
  /** What is in play besides the statuses and the scene's effects. */
  tokens?(encounter: E): ComponentChildren[];
  /** Whether the GM shows the win meter. */
  meterShown?(encounter: E): boolean;

  /** The word for how a check went. */
  checkResult(check: CheckView): string;
  /** The mark of a check that went exceptionally well or badly. */
  criticalMark?(check: CheckView): LucideIcon | null;
  remarks?(check: CheckView): Remark[];
  /** The latest of any crew, or with `crew` of that one. */
  lastOtherRoll?(encounter: E, crew?: string): OtherRoll | null;
  /** What an ended scene cost and earned, but XP. A line that is false is left out. */
  losses(encounter: E, outcome: Outcome): (string | false)[];
  /** The craft's full numbers, as far as every screen has them. */
  whole?(encounter: E): Condition;
  /** For the recap's "Success in round 6, with …". */
  score?(encounter: E): string;
}

const SCENES = byKind<SceneParts>(import.meta.glob("./*/scene.tsx", { eager: true, import: "scene" }));

export function sceneParts(kind: GameKind): SceneParts {
  return SCENES[kind];
}

export function titleOf({ title, kind }: Encounter): string {
  return title ?? coverOf(kind).name;
}

const ENDED: PhaseWords = { name: "Ended", meaning: "The scene is over.", awaited: "The scene is over" };

export function phaseOf(encounter: Encounter | null): PhaseWords {
  return (encounter && SCENES[encounter.kind].phases[encounter.phase]) ?? ENDED;
}

/** The name of a character, an opponent, a crew or a side. */
export function nameOf({ characters, encounter }: SceneView, id: string): string {
  const opponents = encounter && SCENES[encounter.kind].opponents;
  if (id === ":crew") return "Crew";
  if (id === ":opponents") return opponents?.name ?? "Enemies";
  const members = new Map(Object.entries((encounter && opponents?.members(encounter)) ?? {}));
  return (
    new Map(Object.entries(characters)).get(id)?.label ??
    members.get(id)?.name ??
    crewById(encounter, id)?.craft ??
    id
  );
}

/** What the crew is called within a sentence. */
export function crewNameOf({ kind, craft }: Encounter): string {
  return SCENES[kind].craftless ? "the crew" : craft;
}

export function roleMark(encounter: Encounter | null, role: string | null | undefined): LucideIcon {
  return (encounter && SCENES[encounter.kind].roles?.[role ?? ""]) ?? User;
}

/** A character's role in words, or null in a game without roles. */
export function roleName(encounter: Encounter, character: string): string | null {
  const role = roleOf(encounter, character);
  return SCENES[encounter.kind].roles && (role ? words(role) : "No role");
}

/** What the scene cost and earned, as the GM would read it out. */
export function lossesOf(encounter: Encounter): string[] {
  const { kind, outcome } = encounter;
  if (!outcome) return [];
  return [...SCENES[kind].losses(encounter, outcome), ...xpOf(encounter)].filter((line) => line !== false);
}

/** The line for the XP, if there is any. */
export function xpOf({ outcome }: Encounter): string[] {
  return outcome?.xp == null ? [] : [`${outcome.xp.toLocaleString("en")} XP`];
}
