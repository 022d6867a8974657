import type { Character, Enemy, Sheets, SheetView, Ship, Vehicle } from "../net/types";

export interface CharacterDraft {
  kind: "character";
  key: string;
  character: Character;
  /** The id of the character at the table that this one replaces. */
  updates: string | null;
}

export interface ShipDraft {
  kind: "ship";
  key: string;
  ship: Ship;
  enemy: Enemy;
  side: "crew" | "enemy";
}

export interface VehicleDraft {
  kind: "vehicle";
  key: string;
  vehicle: Vehicle;
}

export type Draft = CharacterDraft | ShipDraft | VehicleDraft;

/** One file's drafts, with what could not be worked out from it. */
export interface Batch {
  source: string;
  notes: string[];
  drafts: Draft[];
}

function plain(name: string): string {
  return name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
}

/** The character that an import should replace: the one imported from this sheet before, or its namesake. */
function counterpart(character: Character, candidates: readonly SheetView[]): string | null {
  const found =
    candidates.find((other) => other.id === character.id) ??
    candidates.find((other) => plain(other.name) === plain(character.name));
  return found?.id ?? null;
}

interface Holdings {
  candidates: readonly SheetView[];
  ships: readonly Ship[];
  side: ShipDraft["side"];
}

export function draftsOf(sheets: Sheets, source: string, { candidates, ships, side }: Holdings): Draft[] {
  const drafts: Draft[] = [];
  const key = (name: string) => `${source}:${drafts.length}:${name}`;
  for (const character of sheets.characters) {
    drafts.push({
      kind: "character",
      key: key(character.id),
      character,
      updates: counterpart(character, candidates),
    });
  }
  for (const [index, enemy] of sheets.enemies.entries()) {
    const read = sheets.ships[index] as Ship;
    // No sheet has these, so a refit must not wipe what the GM typed.
    const { hp, dc, skills, upgrades } = ships.find(({ name }) => name === read.name) ?? read;
    drafts.push({
      kind: "ship",
      key: key(enemy.id),
      ship: { ...read, hp, dc, skills, upgrades },
      enemy,
      side,
    });
  }
  for (const vehicle of sheets.vehicles) drafts.push({ kind: "vehicle", key: key(vehicle.name), vehicle });
  return drafts;
}

/** The same file again replaces its drafts. A namesake from another file is a second character. */
export function added(batches: readonly Batch[], batch: Batch): Batch[] {
  const kept = revised(batches, (draft) =>
    batch.drafts.some(({ key }) => key === draft.key) ? null : draft,
  );
  const spokenFor = kept
    .flatMap(({ drafts }) => drafts)
    .map((draft) => draft.kind === "character" && draft.updates);
  const spare = (draft: Draft) =>
    draft.kind === "character" && spokenFor.includes(draft.updates) ? { ...draft, updates: null } : draft;
  return [...kept, ...revised([batch], spare)];
}

/** The batches with each draft passed through `change`, less the drafts that it drops and the emptied batches. */
export function revised(batches: readonly Batch[], change: (draft: Draft) => Draft | null): Batch[] {
  return batches
    .map((batch) => ({ ...batch, drafts: batch.drafts.flatMap((draft) => change(draft) ?? []) }))
    .filter((batch) => batch.drafts.length > 0);
}

export function nameOf(draft: Draft): string {
  if (draft.kind === "character") return draft.character.name;
  if (draft.kind === "vehicle") return draft.vehicle.name;
  return draft.side === "crew" ? draft.ship.name : draft.enemy.name;
}
