import { nanoid } from "nanoid";
import { conditionOf } from "../../campaign/condition";
import { coverOf } from "../../games/cover";
import { gmParts } from "../../games/gm";
import { type GameKind, kindOf, type Setup } from "../../games/registry";
import { sceneParts } from "../../games/scene";
import { type Craft, type Entry, setupParts } from "../../games/setup";
import { catalogue } from "../../net/loading";
import type { Card, GmView } from "../../net/types";
import { sameCard } from "../../prep/ids";
import { fittingCrew, misfitsOf } from "./fit";
import { isRewording, type Shelves } from "./own/library";
import { seated } from "./seats";

/** One part of the set-up form. */
export interface PartProps<S extends Setup = Setup> {
  setup: S;
  onChange(edits: Partial<S>): void;
}

/** Not from the title: a later scene of that title must inherit nothing from this one. */
export function newSceneId(): string {
  return `scene-${nanoid(10)}`;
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
  const everyone = fittingCrew(game, view);
  // Whoever was made for another game than the last did not sit that out.
  const excused = view.encounter ? misfitsOf(view.encounter.kind, view) : [];
  const crew = everyone.filter((id) => !satOut.includes(id) || excused.includes(id));
  const listed = crew.length > 0 && crew.length < everyone.length;
  return { ...gmParts(game).setup.blank(view, cr), crew: listed ? crew : null };
}

/** None in a scene of one crew. */
export function crewsIn(setup: Setup): Entry[] {
  return setupParts(setup).crews?.of(setup) ?? [];
}

/** Its one craft, or each crew's. */
export function craftsIn(setup: Setup): Craft[] {
  const crews = crewsIn(setup);
  if (crews.length > 0) return crews.map(({ craft }) => craft);
  const craft = setupParts(setup).craft?.of(setup);
  return craft ? [craft] : [];
}

/** The members of its one crew, or of each. */
export function membersIn(setup: Setup, { characters }: GmView): string[][] {
  const crews = crewsIn(setup);
  return crews.length > 0 ? crews.map(({ members }) => members) : [setup.crew ?? Object.keys(characters)];
}

/** The names of those of its craft to which the table remembers damage. */
export function damagedCrafts(setup: Setup, { conditions }: GmView): string[] {
  const names = craftsIn(setup).map(({ name }) => name.trim());
  return [...new Set(names)].filter((name) => conditionOf(conditions, name));
}

function withoutDeleted(setup: Setup, { characters }: GmView): Setup {
  const exists = (id: string) => Object.hasOwn(characters, id);
  const crews = crewsIn(setup).map((crew) => ({ ...crew, members: crew.members.filter(exists) }));
  return { ...setup, crew: setup.crew?.filter(exists), ...setupParts(setup).crews?.edit(crews) } as Setup;
}

/** At a mixed table, one crew that names nobody is those whose sheets fit. */
function withoutMisfits(setup: Setup, view: GmView): Setup {
  const game = kindOf(setup);
  const stands = setup.crew || crewsIn(setup).length > 0 || misfitsOf(game, view).length === 0;
  return stands ? setup : { ...setup, crew: fittingCrew(game, view) };
}

/**
 * The set-up for the table as it is now: without deleted characters or those of other games, in the last scene's roles
 * unless it names some, and carrying any damage that its craft have.
 */
export function forTonight(stored: Setup, view: GmView): Setup {
  const { encounter } = view;
  const setup = withoutMisfits(withoutDeleted(stored, view), view);
  const game = kindOf(setup);
  const sameRoles = encounter && sceneParts(encounter.kind).roles === sceneParts(game).roles;
  const named = Object.keys(setup.roles ?? {}).length > 0;
  const wished = (named || !sameRoles ? setup.roles : encounter.roles) ?? {};
  const roles = seated(wished, membersIn(setup, view), catalogue()?.[game].roles ?? []);
  return { ...setup, roles, carry: setup.carry || damagedCrafts(setup, view).length > 0 };
}
