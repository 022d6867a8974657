import { conditionOf } from "../../campaign/condition";
import { coverOf } from "../../games/cover";
import { gmParts } from "../../games/gm";
import { type GameKind, kindOf, type Setup } from "../../games/registry";
import { sceneParts } from "../../games/scene";
import { setupParts } from "../../games/setup";
import type { Card, GmView } from "../../net/types";
import { sameCard } from "../../prep/ids";
import { isRewording, type Shelves } from "./own/library";

/** One part of the set-up form. */
export interface PartProps<S extends Setup = Setup> {
  setup: S;
  onChange(edits: Partial<S>): void;
}

export function setupTitle(setup: Setup): string {
  return setup.title ?? coverOf(kindOf(setup)).name;
}

export function summaryOf(setup: Setup): string {
  return setupParts(setup).summary(setup);
}

/** The ids of the cards of one kind that it names. */
export function cardsIn(setup: Setup, kind: Card["kind"]): (string | null)[] {
  if (kind === "effect") return setup.effects ?? [];
  const { cards } = setupParts(setup);
  return cards?.kind === kind ? cards.ids(setup) : [];
}

/** Whether a card of the library joins the scene because that names it, chosen or not. */
export function isPlanned(card: Card, setup: Setup, shelves: Shelves): boolean {
  return cardsIn(setup, card.kind).includes(card.id) && !isRewording(card, shelves);
}

/** Without the cards that have been deleted since they were picked. */
export function withoutLostCards(setup: Setup, stocked: (kind: Card["kind"], id: string) => boolean): Setup {
  const exists = (kind: Card["kind"], id: string) =>
    stocked(kind, id) || (setup.cards ?? []).some((own) => sameCard(own, { kind, id }));
  const { cards } = setupParts(setup);
  const kept = cards?.keeping(setup, (id) => exists(cards.kind, id)) ?? setup;
  return { ...kept, effects: setup.effects?.filter((id) => exists("effect", id)) };
}

/** A new scene, in the craft of the last one, and without those who sat that one out. */
export function freshSetup(game: GameKind, view: GmView, cr: number, satOut: readonly string[]): Setup {
  const everyone = Object.keys(view.characters);
  const crew = everyone.filter((id) => !satOut.includes(id));
  const listed = crew.length > 0 && crew.length < everyone.length;
  return { ...gmParts(game).setup.blank(view, cr), crew: listed ? crew : null };
}

/** The name of its craft, if the table remembers damage to that. */
export function damagedCraft(setup: Setup, { conditions }: GmView): string | null {
  const name = setupParts(setup).craft?.of(setup).name.trim() ?? "";
  return conditionOf(conditions, name) ? name : null;
}

/**
 * The set-up for the table as it is now: without deleted characters, in the last scene's roles unless it names
 * some, and carrying any damage that its craft has.
 */
export function forTonight(setup: Setup, view: GmView): Setup {
  const { characters, encounter } = view;
  const crew = setup.crew?.filter((id) => Object.hasOwn(characters, id));
  const sameRoles = encounter && sceneParts(encounter.kind).roles === sceneParts(kindOf(setup)).roles;
  const named = Object.keys(setup.roles ?? {}).length > 0;
  const roles = Object.entries((named || !sameRoles ? setup.roles : encounter.roles) ?? {});
  const aboard = crew ?? Object.keys(characters);
  const carry = setup.carry || damagedCraft(setup, view) !== null;
  return { ...setup, crew, carry, roles: Object.fromEntries(roles.filter(([id]) => aboard.includes(id))) };
}
