import { Users } from "lucide-preact";
import { kindOf } from "../../games/registry";
import { Name, Panel, Select, Toggle } from "../../ui";
import { toggled } from "../lists";
import { AddCharacters } from "../people/Characters";
import { useGm } from "../table";
import type { PartProps } from "./setup";
import { useStock } from "./stock";

export function CrewPanel({ setup, onChange }: PartProps) {
  const sheets = Object.values(useGm().view.characters);
  const { roles } = useStock(kindOf(setup));
  const aboard = setup.crew ?? sheets.map(({ id }) => id);

  function toggle(id: string) {
    const crew = toggled(aboard, id);
    // With no list, whoever turns up late is aboard too.
    onChange({ crew: crew.length === sheets.length ? null : crew });
  }

  function rolesFor(member: string) {
    return roles.map(({ id, name, single }) => {
      const holder = single && sheets.find((other) => other.id !== member && setup.roles?.[other.id] === id);
      return { value: id, label: holder ? `${name}: ${holder.label}` : name, disabled: Boolean(holder) };
    });
  }

  return (
    <Panel title="The crew" icon={Users}>
      {sheets.length === 0 && (
        <p class="gm-blank">No characters yet. Add them here, or as the players arrive.</p>
      )}
      <ul>
        {sheets.map(({ id, label: name }) => (
          <li key={id} class="gm-berth">
            <Toggle label={<Name>{name}</Name>} checked={aboard.includes(id)} onChange={() => toggle(id)} />
            {roles.length > 0 && aboard.includes(id) && (
              <Select<string | null>
                label={`Role of ${name}`}
                hideLabel
                value={setup.roles?.[id] ?? null}
                options={[{ value: null, label: "Picks a role" }, ...rolesFor(id)]}
                onChange={(role) => onChange({ roles: { ...setup.roles, [id]: role } })}
              />
            )}
          </li>
        ))}
      </ul>
      {sheets.length > 0 && (
        <p class="muted small">
          {setup.crew
            ? "Only those ticked are aboard. A latecomer waits until you bring them into the scene."
            : "Everyone is aboard, and so is a latecomer with a new character."}
        </p>
      )}
      <AddCharacters />
    </Panel>
  );
}
