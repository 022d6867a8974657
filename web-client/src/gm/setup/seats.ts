import type { Setup } from "../../games/registry";
import type { RoleInfo } from "../../net/types";

export type Roles = NonNullable<Setup["roles"]>;

export function roleIn(roles: Roles | undefined, character: string): string | null {
  return (roles && Object.hasOwn(roles, character) && roles[character]) || null;
}

/** The roles of those in a crew. Of two in one crew who have a single seat, the first listed keeps it. */
export function seated(
  roles: Roles,
  crews: readonly (readonly string[])[],
  known: readonly RoleInfo[],
): Roles {
  const isSingle = (role: string | null) => known.some(({ id, single }) => single && id === role);
  const held = crews.flatMap((members) =>
    members
      .filter((id) => Object.hasOwn(roles, id))
      .map((id) => [id, roleIn(roles, id)] as const)
      .map(([id, role], index, all) => {
        const taken = isSingle(role) && all.slice(0, index).some(([, other]) => other === role);
        return [id, taken ? null : role];
      }),
  );
  return Object.fromEntries(held);
}
