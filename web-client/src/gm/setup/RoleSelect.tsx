import { kindOf } from "../../games/registry";
import type { SheetView } from "../../net/types";
import { Select } from "../../ui";
import { roleIn } from "./seats";
import type { PartProps } from "./setup";
import { useStock } from "./stock";

interface RoleSelectProps extends PartProps {
  member: SheetView;
  /** Those who may hold a single seat in the member's place. */
  crew: readonly SheetView[];
}

export function RoleSelect({ setup, onChange, member, crew }: RoleSelectProps) {
  const { roles } = useStock(kindOf(setup));
  if (roles.length === 0) return null;
  const options = roles.map(({ id, name, single }) => {
    const holder =
      single && crew.find((other) => other.id !== member.id && roleIn(setup.roles, other.id) === id);
    return { value: id, label: holder ? `${name}: ${holder.label}` : name, disabled: Boolean(holder) };
  });
  return (
    <Select<string | null>
      label={`Role of ${member.label}`}
      hideLabel
      value={roleIn(setup.roles, member.id)}
      options={[{ value: null, label: "Picks a role" }, ...options]}
      onChange={(role) => onChange({ roles: { ...setup.roles, [member.id]: role } })}
    />
  );
}
