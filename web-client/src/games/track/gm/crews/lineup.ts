import { nanoid } from "nanoid";
import { freeName } from "../../../../gm/setup/opponents";
import { type Roles, roleIn, seated } from "../../../../gm/setup/seats";
import type { RoleInfo, SheetView } from "../../../../net/types";
import type { Craft, Entry } from "../../../setup";

export const FEWEST_CREWS = 2;

export function entryFor<C extends Craft>(craft: C): Entry<C> {
  return { id: `crew-${nanoid(8)}`, craft, members: [] };
}

/** Cut or grown to so many. A new crew has the last one's numbers, for an even field, under a name of its own. */
export function resized<C extends Craft>(
  crews: readonly Entry<C>[],
  size: number,
  callSigns: readonly string[],
): Entry<C>[] {
  const last = crews.at(-1);
  if (!last || crews.length >= size) return crews.slice(0, size);
  const present = crews.map(({ craft }) => craft);
  const unused = callSigns.find((sign) => present.every(({ name }) => name !== sign));
  const name = freeName(unused ?? last.craft.name, present);
  return resized([...crews, entryFor({ ...last.craft, name, picture: null, source: null })], size, callSigns);
}

/** With the character last in that crew, or with null in none. */
export function moved<C extends Craft>(crews: readonly Entry<C>[], character: string, to: string | null) {
  return crews.map((crew) => {
    const others = crew.members.filter((member) => member !== character);
    if (crew.id !== to) return { ...crew, members: others };
    return crew.members.includes(character) ? crew : { ...crew, members: [...others, character] };
  });
}

type Hand = Pick<SheetView, "id" | "skills">;

interface Seating {
  roles: Roles;
  known: readonly RoleInfo[];
  helm: string;
}

/**
 * Everyone in crews of even size. Each crew's first is at the helm: whoever has that role, and then those who
 * are best at it. The rest are dealt back and forth, the ablest first, beginning with the weakest helm.
 */
export function dealt<C extends Craft>(crews: readonly Entry<C>[], hands: readonly Hand[], seating: Seating) {
  const { roles, known, helm } = seating;
  const best = ({ skills }: Hand, among: readonly string[]) =>
    Math.max(0, ...among.map((skill) => skills[skill] ?? 0));
  const helmSkills = known.find(({ id }) => id === helm)?.skills ?? [];
  const roleSkills = known.flatMap(({ skills }) => skills);
  const steers = ({ id }: Hand) => Number(roleIn(roles, id) === helm);

  const byHelm = [...hands].sort(
    (a, b) => steers(b) - steers(a) || best(b, helmSkills) - best(a, helmSkills),
  );
  const helms = byHelm.slice(0, crews.length);
  const rest = byHelm.slice(crews.length).sort((a, b) => best(b, roleSkills) - best(a, roleSkills));
  const order = [...helms, ...rest];
  const crewAt = (turn: number) => {
    const step = turn % (2 * crews.length);
    return Math.min(step, 2 * crews.length - 1 - step);
  };
  const filled = crews.map((crew, index) => ({
    ...crew,
    members: order.filter((_, turn) => crewAt(turn) === index).map(({ id }) => id),
  }));
  const wished = { ...roles, ...Object.fromEntries(helms.map(({ id }) => [id, helm])) };
  return {
    crews: filled,
    roles: seated(
      wished,
      filled.map(({ members }) => members),
      known,
    ),
  };
}
