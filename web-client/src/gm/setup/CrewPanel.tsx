import { Users } from "lucide-preact";
import { rulesSeenOn } from "../../games/play";
import { kindOf } from "../../games/registry";
import { Name, Panel, Toggle } from "../../ui";
import { toggled } from "../lists";
import { AddCharacters } from "../people/Characters";
import { useGm } from "../table";
import { misfitsOf } from "./fit";
import { RoleSelect } from "./RoleSelect";
import type { PartProps } from "./setup";

export function CrewPanel({ setup, onChange }: PartProps) {
  const { view } = useGm();
  const game = kindOf(setup);
  const misfits = misfitsOf(game, view);
  const isMisfit = ({ id }: { id: string }) => Number(misfits.includes(id));
  const sheets = Object.values(view.characters).sort((a, b) => isMisfit(a) - isMisfit(b));
  const aboard = setup.crew ?? sheets.map(({ id }) => id);

  function toggle(id: string) {
    const crew = toggled(aboard, id);
    // With no list, whoever turns up late is aboard too.
    onChange({ crew: crew.length === sheets.length && misfits.length === 0 ? null : crew });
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
              label={
                <>
                  <Name>{sheet.label}</Name>
                  {misfits.includes(sheet.id) && (
                    <span class="muted small"> · {rulesSeenOn(sheet)[0]?.name}</span>
                  )}
                </>
              }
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
      <AddCharacters game={game} />
    </Panel>
  );
}
