import { Settings2, Trash2 } from "lucide-preact";
import { Repair } from "../../../../campaign/Repair";
import { Opener } from "../../../../gm/controls/Key";
import { replaced } from "../../../../gm/lists";
import { RoleSelect } from "../../../../gm/setup/RoleSelect";
import { useGm } from "../../../../gm/table";
import { CrewChance } from "../../../../odds/CrewChances";
import { Likeness } from "../../../../scene/art/Likeness";
import { CrewMark } from "../../../../scene/CrewMark";
import { IconButton, TextField } from "../../../../ui";
import type { Craft, Entry, FormProps } from "../../../setup";
import type { TrackSetup } from "../../types";
import { CraftDialog } from "./CraftDialog";
import { Counter, DropZone } from "./Dealing";
import type { CrewKit } from "./kit";
import { FEWEST_CREWS } from "./lineup";
import { sameName } from "./parts";

interface CrewCardProps<S extends TrackSetup, C extends Craft> extends FormProps<S> {
  kit: CrewKit<S, C>;
  crew: Entry<C>;
  index: number;
  onTap(character: string): void;
  onDrop(character: string): void;
}

export function CrewCard<S extends TrackSetup, C extends Craft>(props: CrewCardProps<S, C>) {
  const { kit, draft, refitOf, crew, index, onTap, onDrop } = props;
  const { setup, change, chances } = draft;
  const { characters } = useGm().view;
  const { craft, members } = crew;
  const number = index + 1;
  const crews = kit.of(setup);
  const others = crews.filter(({ id }) => id !== crew.id);
  const sheets = members.flatMap((id) => characters[id] ?? []);
  const board = (other: C) => change(kit.edit(replaced(crews, index, { ...crew, craft: other })));
  const chance = members.length > 0 && <CrewChance chances={chances} crew={crew.id} />;
  const clashes = others.some((other) => sameName(other.craft, craft));
  return (
    <DropZone label={`Crew ${number}`} class={`gm-tile lineup-crew crew-${number}`} onDrop={onDrop}>
      <div class="lineup-head">
        <CrewMark crew={{ number, craft: craft.name }} />
        <TextField
          label={`Name of crew ${number}’s ${kit.noun}`}
          hideLabel
          required
          maxLength={120}
          error={clashes ? "Another crew has this name." : null}
          value={craft.name}
          onChange={(name) => board({ ...craft, name })}
        />
        {crews.length > FEWEST_CREWS && (
          <IconButton
            icon={Trash2}
            label={`Remove crew ${number}`}
            onClick={() => change(kit.edit(others))}
          />
        )}
      </div>
      <div class="lineup-craft">
        <span class="lineup-art painted">
          <span class="mount">
            <Likeness picture={craft.picture}>
              <kit.Art />
            </Likeness>
          </span>
        </span>
        <Opener
          size="small"
          variant="quiet"
          icon={Settings2}
          opens={(close) => (
            <CraftDialog
              {...{ kit, number, craft, chance }}
              others={others.map((other) => other.craft)}
              refit={refitOf(index)}
              onChange={board}
              onClose={close}
            />
          )}
        >
          <span class="visually-hidden">Change the {kit.noun}: </span>
          {kit.numbers(craft)}
        </Opener>
        {chance}
      </div>
      {sheets.length === 0 ? (
        <p class="gm-blank">Drag a character here, or leave it for a player to pick.</p>
      ) : (
        <ul class="stack tight">
          {sheets.map((sheet) => (
            <li key={sheet.id} class="lineup-member">
              <Counter sheet={sheet} onTap={onTap} />
              <RoleSelect
                setup={setup}
                onChange={(edits) => change(edits as Partial<S>)}
                member={sheet}
                crew={sheets}
              />
            </li>
          ))}
        </ul>
      )}
      <Repair craft={craft.name.trim()} />
    </DropZone>
  );
}
