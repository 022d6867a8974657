import { Users } from "lucide-preact";
import { Name, Panel, Toggle } from "../../ui";
import { toggled } from "../lists";
import { AddCharacters } from "../people/Characters";
import { useGm } from "../table";
import { RoleSelect } from "./RoleSelect";
import type { PartProps } from "./setup";

export function CrewPanel({ setup, onChange }: PartProps) {
  const sheets = Object.values(useGm().view.characters);
  const aboard = setup.crew ?? sheets.map(({ id }) => id);

  function toggle(id: string) {
    const crew = toggled(aboard, id);
    // With no list, whoever turns up late is aboard too.
    onChange({ crew: crew.length === sheets.length ? null : crew });
  }

  return (
    <Panel title="The crew" icon={Users}>
      {sheets.length === 0 && (
        <p class="gm-blank">No characters yet. Add them here, or as the players arrive.</p>
      )}
      <ul>
        {sheets.map((sheet) => (
          <li key={sheet.id} class="gm-berth">
            <Toggle
              label={<Name>{sheet.label}</Name>}
              checked={aboard.includes(sheet.id)}
              onChange={() => toggle(sheet.id)}
            />
            {aboard.includes(sheet.id) && (
              <RoleSelect setup={setup} onChange={onChange} member={sheet} crew={sheets} />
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
