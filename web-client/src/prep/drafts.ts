/** What an import will do. It is worked out afresh from the table, so an open preview never grows stale. */

import type { Character, Enemy, Sheets, Ship, Vehicle } from "../net/types";
import { type Edits, edited, type Skills } from "./edits";
import { freshId } from "./ids";

interface Kinds {
  character: Character;
  ship: Ship;
  enemy: Enemy;
  vehicle: Vehicle;
}

export type Kind = keyof Kinds;
export type Thing = Kinds[Kind] & { id?: string; label?: string; skills?: Skills };

export interface Reading {
  kind: Kind;
  /** With a default wherever the file says nothing. */
  whole: Thing;
  stated: Edits<Thing>;
}

export interface Draft {
  key: string;
  /** A starship has two: as the crew's, and as an enemy. */
  readings: Reading[];
  kind: Kind;
  /** The handle of what this updates, or null for nothing. Until someone chooses, it is found. */
  updates?: string | null;
  /** What was typed in the preview. */
  typed: Edits<Thing>;
}

/** One file's drafts, with what could not be worked out from it. */
export interface Batch {
  source: string;
  notes: string[];
  drafts: Draft[];
}

export interface Holdings {
  /** What this seat may update. */
  own: Record<Kind, readonly Thing[]>;
  /** The ids of all characters, this seat's or not. */
  characterIds: readonly string[];
  /** The character to update when the file matches none. */
  expected?: string;
  /** Whether a character is of an edition whose totals the file's would overwrite. */
  isForeign?(reading: Reading, held: Thing): boolean;
}

export interface Plan {
  draft: Draft;
  reading: Reading;
  before?: Thing;
  after: Thing;
  /** Whether saving would replace something else of the same name. */
  clashes: boolean;
}

/** What the table files a thing under: ships and vehicles have no id. */
export function handleOf(thing: Thing): string {
  return thing.id ?? thing.name;
}

/** What the table calls a thing, which tells a character from a namesake. */
export function labelOf(held: Thing): string {
  return held.label ?? held.name;
}

export function draftsOf(sheets: Sheets, source: string, side: "ship" | "enemy"): Draft[] {
  function readings(kind: Kind, list: "characters" | "ships" | "enemies" | "vehicles"): Reading[] {
    return sheets[list].map((whole, index) => {
      const stated = Object.entries(whole).filter(([field]) =>
        sheets.stated?.[list]?.[index]?.includes(field),
      );
      return { kind, whole, stated: Object.fromEntries(stated) };
    });
  }
  const enemies = readings("enemy", "enemies");
  const found = [
    ...readings("character", "characters").map((reading) => [reading]),
    ...readings("ship", "ships").map((reading, index) => [reading, ...enemies.slice(index, index + 1)]),
    ...readings("vehicle", "vehicles").map((reading) => [reading]),
  ] as [Reading, ...Reading[]][];
  return found.map((readings, index) => ({
    key: `${source}:${index}:${readings[0].whole.source ?? readings[0].whole.name}`,
    readings,
    kind: readings[0].kind === "ship" ? side : readings[0].kind,
    typed: {},
  }));
}

/** The same file again replaces its drafts. */
export function added(batches: readonly Batch[], batch: Batch): Batch[] {
  const isReplaced = (draft: Draft) => batch.drafts.some(({ key }) => key === draft.key);
  return [...revised(batches, (draft) => (isReplaced(draft) ? null : draft)), batch];
}

/** The batches with each draft passed through `change`, less the drafts that it drops and the emptied batches. */
export function revised(batches: readonly Batch[], change: (draft: Draft) => Draft | null): Batch[] {
  return batches
    .map((batch) => ({ ...batch, drafts: batch.drafts.flatMap((draft) => change(draft) ?? []) }))
    .filter((batch) => batch.drafts.length > 0);
}

function plain(name: string): string {
  return name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
}

function isSameSheet(read: Thing, held: Thing): boolean {
  return Boolean(read.source) && read.source === held.source;
}

/** A namesake that is known to come from another sheet is somebody else. */
function isNamesake(read: Thing, held: Thing): boolean {
  const alike = handleOf(read) === handleOf(held) || plain(read.name) === plain(held.name);
  return alike && (isSameSheet(read, held) || !(read.source && held.source));
}

function readingOf(draft: Draft): Reading {
  return draft.readings.find(({ kind }) => kind === draft.kind) as Reading;
}

/** What each draft updates. The surest match goes first, and nothing is updated twice. */
function counterparts(drafts: readonly Draft[], { own, expected, isForeign }: Holdings): Map<Draft, Thing> {
  const found = new Map<Draft, Thing>();
  function pair(open: readonly Draft[], matches: (read: Thing, held: Thing, draft: Draft) => boolean) {
    for (const draft of open.filter((each) => !found.has(each))) {
      const free = own[draft.kind].filter((held) => ![...found.values()].includes(held));
      const held = free.find((each) => matches(readingOf(draft).whole, each, draft));
      if (held) found.set(draft, held);
    }
  }
  const undecided = drafts.filter(({ updates }) => updates === undefined);
  pair(drafts, (_, held, draft) => handleOf(held) === draft.updates);
  pair(undecided, (read, held) => isSameSheet(read, held) && isNamesake(read, held));
  pair(undecided, isSameSheet);
  const suits = (held: Thing, draft: Draft) => !isForeign?.(readingOf(draft), held);
  pair(undecided, (read, held, draft) => isNamesake(read, held) && suits(held, draft));
  pair(
    undecided,
    (_, held, draft) => draft.kind === "character" && held.id === expected && suits(held, draft),
  );
  return found;
}

function freshName(name: string, taken: readonly string[]): string {
  let fresh = name;
  for (let number = 2; taken.includes(fresh); number++)
    fresh = `${[...name].slice(0, 116).join("")} ${number}`;
  return fresh;
}

function isBare(held: Thing): boolean {
  return Object.keys(held.skills ?? {}).length === 0 && !("hero_points" in held && held.hero_points);
}

/** An update takes what the file states and keeps the rest. Something new takes nobody's place. */
export function plansOf(drafts: readonly Draft[], holdings: Holdings): Plan[] {
  const found = counterparts(drafts, holdings);
  const plans: Plan[] = [];
  for (const draft of drafts) {
    const [reading, before] = [readingOf(draft), found.get(draft)];
    const { kind, whole, stated } = reading;
    const planned = plans.filter((plan) => plan.draft.kind === kind).map((plan) => plan.after);
    const taken = [...holdings.own[kind].filter((held) => held !== before), ...planned].map(handleOf);
    if (kind === "character") taken.push(...holdings.characterIds.filter((id) => id !== before?.id));

    let base = before ? edited(before, stated) : whole;
    // A character that was only a name so far has spent nothing.
    if (before && "hero_points" in whole && whole.hero_points && isBare(before)) {
      base = { ...base, hero_points: whole.hero_points };
    }
    if (whole.id === undefined) base = { ...base, name: freshName(base.name, taken) };
    else if (!before) base = { ...base, id: freshId(whole.id, kind, taken) };
    const after = edited(base, draft.typed);
    plans.push({ draft, reading, before, after, clashes: !after.id && taken.includes(after.name) });
  }
  return plans;
}
