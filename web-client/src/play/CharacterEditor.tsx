import { FileUp } from "lucide-preact";
import { nanoid } from "nanoid";
import { useState } from "preact/hooks";
import { mostOf, rulesFor, rulesForNew, SHEET_RULES } from "../games/play";
import type { GameKind } from "../games/registry";
import { refusalOf, useFormSend, useView } from "../net/context";
import { catalogue } from "../net/loading";
import type { Character, Command, SheetView } from "../net/types";
import { PictureField } from "../pictures/PictureField";
import { combined, type Edits, edited, editsBetween } from "../prep/edits";
import { Button, Chips, Dialog, Loading, Notice, Stepper, TextField } from "../ui";
import { SheetImport } from "./lazySheetImport";
import "./turn.css";

const BLANK = { name: "", level: 1, skills: {}, resolve: 0, max_resolve: 0, luck: 0, max_luck: 0 };

interface EditorProps {
  character?: SheetView;
  /** The game that it is wanted for, if that is not the scene's. */
  game?: GameKind;
  onClose(): void;
  onSaved?(id: string): void;
}

export function CharacterEditor({ character, game, onClose, onSaved }: EditorProps) {
  const send = useFormSend();
  const view = useView();
  const [rules, setRules] = useState(() => {
    const played = game ?? view.encounter?.kind;
    if (character) return rulesFor(played, character);
    return rulesForNew(played, "players" in view ? Object.values(view.characters) : []);
  });
  const { pool } = rules;
  const [edits, setEdits] = useState<Edits<Character>>({});
  const [listed, setListed] = useState(Object.keys(character?.skills ?? {}));
  const [error, setError] = useState<string | null>(null);
  const [importing, setImporting] = useState(false);
  // Random, since an id made from the name could replace someone else's character of that name.
  const [newId] = useState(() => `c${nanoid(9)}`);
  const sheet = edited<Character>(
    character ?? { id: newId, ...BLANK, ...("first" in pool && { [pool.field]: pool.first }) },
    edits,
  );
  const edit = (fields: Partial<Character>) =>
    setEdits((earlier) => combined(earlier, editsBetween(sheet, { ...sheet, ...fields })));

  function finish(id: string) {
    onClose();
    onSaved?.(id);
  }

  async function save() {
    if (character && Object.keys(edits).length === 0) return finish(character.id);
    const name = sheet.name.trim();
    const command: Command = character
      ? {
          type: "edit_character",
          character: character.id,
          ...edits,
          ...("name" in edits && { name }),
          ...("picture" in edits && { picture: edits.picture ?? "" }),
        }
      : { type: "save_character", character: { ...sheet, name } };
    const answer = await send(command, { quiet: true });
    if (answer.type === "refused") setError(refusalOf(answer, "Save"));
    else finish(sheet.id);
  }

  const most = mostOf(pool, sheet);
  const fixed = "most" in pool;
  const systems = SHEET_RULES.map((value) => ({ value, label: value.name }));
  const known = catalogue();

  // A new character needs its numbers first.
  const portrait = (
    <PictureField label="Portrait" value={sheet.picture} onChange={(picture) => edit({ picture })} />
  );

  const footer = (
    <>
      {error && (
        <div role="alert" class="play-editor-error">
          <Notice tone="bad">{error}</Notice>
        </div>
      )}
      {!character && (
        <Button icon={FileUp} onClick={() => setImporting(true)}>
          Import a sheet
        </Button>
      )}
      <Button type="submit" variant="primary">
        Save
      </Button>
    </>
  );

  return (
    <>
      <Dialog
        title={character ? "Edit character" : "New character"}
        onClose={onClose}
        onSubmit={save}
        footer={footer}
      >
        <TextField
          label="Character name"
          value={sheet.name}
          onChange={(name) => edit({ name })}
          maxLength={120}
          autocapitalize="words"
          required
          autofocus={!character}
        />
        {character && portrait}
        <Chips label="Rules" hideLabel options={systems} value={rules} onPick={setRules} />
        <div class="columns">
          {rules.levels && (
            <Stepper
              label="Level"
              value={sheet.level ?? 1}
              onChange={(level) => edit({ level })}
              min={1}
              max={20}
            />
          )}
          {!fixed && (
            <Stepper
              label={pool.name}
              value={most}
              onChange={(size) => edit({ [`max_${pool.field}`]: size })}
              min={0}
              max={99}
            />
          )}
          {(fixed || (character && most > 0)) && (
            <Stepper
              label={fixed ? pool.name : `${pool.name} left`}
              value={sheet[pool.field] ?? 0}
              onChange={(value) => edit({ [pool.field]: value })}
              min={0}
              max={most}
            />
          )}
        </div>
        {known ? (
          <rules.SkillFields
            known={known}
            skills={sheet.skills ?? {}}
            listed={listed}
            onList={(skill) => setListed([...listed, skill])}
            onChange={(skills) => edit({ skills })}
          />
        ) : (
          <Loading />
        )}
        {!character && portrait}
      </Dialog>
      {importing && <SheetImport onClose={() => setImporting(false)} onCharacter={finish} />}
    </>
  );
}
