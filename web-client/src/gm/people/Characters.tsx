import { FileUp, Pencil, Plus, Trash2, Users } from "lucide-preact";
import { poolsOf, rulesOf } from "../../games/play";
import type { GameKind } from "../../games/registry";
import { roleMark } from "../../games/scene";
import type { SheetView } from "../../net/types";
import { CharacterEditor } from "../../play/CharacterEditor";
import { Face } from "../../play/Face";
import { skillSummary } from "../../play/skills";
import { SheetImport } from "../../prep/SheetImport";
import { Badge, Empty, Name, Select } from "../../ui";
import { Confirm } from "../controls/Confirm";
import { type KeyProps, Opener } from "../controls/Key";
import { useGm } from "../table";

const SKILLS_SHOWN = 4;

export function EditCharacter({ sheet, ...key }: KeyProps & { sheet: SheetView }) {
  return (
    <Opener icon={Pencil} {...key} opens={(close) => <CharacterEditor character={sheet} onClose={close} />} />
  );
}

export function HolderSelect({ sheet }: { sheet: SheetView }) {
  const { view, send } = useGm();
  const players = Object.entries(view.players).map(([value, label]) => ({ value, label }));
  return (
    <Select<string | null>
      label="Played by"
      value={sheet.player}
      options={[{ value: null, label: "You, for now" }, ...players]}
      onChange={(player) => send({ type: "assign_character", character: sheet.id, player })}
    />
  );
}

export function AddCharacters({ game }: { game?: GameKind }) {
  return (
    <div class="row">
      <Opener size="small" icon={Plus} opens={(close) => <CharacterEditor game={game} onClose={close} />}>
        Add a character
      </Opener>
      <Opener size="small" icon={FileUp} opens={(close) => <SheetImport onClose={close} />}>
        Import sheets
      </Opener>
    </div>
  );
}

function CharacterCard({ sheet }: { sheet: SheetView }) {
  const { view, send } = useGm();
  return (
    <li class="gm-tile stack">
      <div class="gm-tile-head">
        <Face sheet={sheet} icon={roleMark(view.encounter, view.encounter?.roles[sheet.id])} />
        <h3 class="grow">
          <Name>{sheet.label}</Name>
        </h3>
        <EditCharacter sheet={sheet} label={`Edit ${sheet.label}`} />
        <Confirm
          icon={Trash2}
          label={`Delete ${sheet.label}`}
          question="Delete this character?"
          consequence={
            <>
              The sheet of <Name>{sheet.label}</Name> is gone for good. Past scenes keep the character.
            </>
          }
          verb="Delete the character"
          onConfirm={() => send({ type: "remove_character", character: sheet.id })}
        />
      </div>
      <div class="row tight">
        {rulesOf(sheet).levels && <Badge>Level {sheet.level}</Badge>}
        {poolsOf(sheet, view.encounter?.kind).map(({ field, name, left, of }) => (
          <Badge key={field} tone="special">
            {name} {left}/{of}
          </Badge>
        ))}
      </div>
      <p class="muted small grow">{skillSummary(sheet.skills, SKILLS_SHOWN) || "No skills yet."}</p>
      <HolderSelect sheet={sheet} />
    </li>
  );
}

export function Characters() {
  const sheets = Object.values(useGm().view.characters);
  if (sheets.length === 0) {
    return (
      <Empty icon={Users} title="No characters yet">
        A name and a few numbers are enough. Players can also make their own when they join.
      </Empty>
    );
  }
  return (
    <ul class="gm-tiles">
      {sheets.map((sheet) => (
        <CharacterCard key={sheet.id} sheet={sheet} />
      ))}
    </ul>
  );
}
