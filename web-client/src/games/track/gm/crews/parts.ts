import { latestCraft } from "../../../../gm/setup/Craft";
import type { GmView } from "../../../../net/types";
import { crewById } from "../../../../scene/crews";
import type { Craft, Entry } from "../../../setup";
import type { TrackSetup } from "../../types";

export function hasCrews({ crews = [] }: TrackSetup): boolean {
  return crews.length > 0;
}

export function sameName(one: Craft, other: Craft): boolean {
  const plain = ({ name }: Craft) => name.trim().replace(/\s+/g, " ").toLowerCase();
  return plain(one) === plain(other);
}

export function lackOfOwnNames(crafts: readonly Craft[]): string | null {
  const shared = crafts.some((craft, index) =>
    crafts.slice(0, index).some((other) => sameName(craft, other)),
  );
  return shared ? "Give each crew a name of its own." : null;
}

/** The last scene's crews, with whoever ended up in each, and their craft as the library has them now. */
export function regrouped<C extends Craft>(last: readonly Entry<C>[], shelf: readonly C[], view: GmView) {
  return last.map(({ id, craft }) => ({
    id,
    craft: latestCraft(shelf, craft) ?? craft,
    members: crewById(view.encounter, id)?.members ?? [],
  }));
}

/** Whether someone may be alone in a craft. One of several crews that is empty gets its players one by one. */
export function hasCrewOfOne(setup: TrackSetup, { characters }: GmView): boolean {
  if (hasCrews(setup)) return (setup.crews ?? []).some(({ members = [] }) => members.length <= 1);
  return (setup.crew ?? Object.keys(characters)).length === 1;
}
