import { useState } from "preact/hooks";
import { FormDialog } from "../../../gm/controls/FormDialog";
import { useGm } from "../../../gm/table";
import { catalogue } from "../../../net/loading";
import type { PursuitView, Turn } from "../../../net/types";
import { skillName } from "../../../play/skills";
import { Name, Select, Stepper, signed, TextField } from "../../../ui";
import { loreId } from "../lores";

const NEW_LORE = null;

/** Declares a check for a character with any skill, at her DC. Whoever holds them then rolls it. */
export function CheckDialog({
  encounter,
  turn,
  onClose,
}: {
  encounter: PursuitView;
  turn: Turn;
  onClose(): void;
}) {
  const { by, name, moves = [], pending } = turn;
  const totals = useGm().view.characters[by]?.skills ?? {};
  const listed = new Map(encounter.obstacle?.approaches.map(({ skill, dc }) => [skill, dc]));
  const start = pending?.command ?? moves[0]?.command;
  const [picked, pick] = useState<string | typeof NEW_LORE>(start?.skill ?? NEW_LORE);
  const [subject, setSubject] = useState("");
  const [typedDc, setDc] = useState(start?.dc ?? null);
  const [modifier, setModifier] = useState(start?.modifier ?? 0);

  const skill = picked ?? loreId(subject);
  const usual = listed.get(skill ?? "");
  const dc = typedDc ?? usual ?? Math.max(...[...listed.values()].map(Number));
  const known = catalogue()?.pursuit.skills.map(({ id }) => id) ?? [];
  const skills = [...new Set([...moves.map(({ card }) => card.id), ...Object.keys(totals), ...known])]
    .map((id) => ({ value: id, label: `${skillName(id)} ${signed(totals[id] ?? 0)}` }))
    .sort((one, other) => one.label.localeCompare(other.label));
  const note = skill === start?.skill ? start?.note : null;

  return (
    <FormDialog
      title={
        <>
          Set a check for <Name>{name}</Name>
        </>
      }
      verb="Set the check"
      disabled={!skill}
      onSubmit={(send) => send({ type: "declare", by, skill, dc: dc === usual ? null : dc, modifier, note })}
      onClose={onClose}
    >
      <Select
        label="Skill"
        hint="One that is not on the sheet counts as +0."
        options={[...skills, { value: NEW_LORE, label: "Another Lore…" }]}
        value={picked}
        onChange={pick}
      />
      {picked === NEW_LORE && (
        <TextField
          label="Lore of what?"
          placeholder="Sailing"
          error={subject.trim() && !skill ? "Name it in Latin letters." : null}
          maxLength={40}
          value={subject}
          onChange={setSubject}
        />
      )}
      <div class="columns">
        <Stepper
          label="DC"
          hint={usual ? `Listed at ${usual}` : "Not a listed approach"}
          min={1}
          max={99}
          value={dc}
          onChange={setDc}
        />
        <Stepper
          label="Modifier"
          hint="Holds for any skill"
          min={-99}
          max={99}
          value={modifier}
          onChange={setModifier}
        />
      </div>
    </FormDialog>
  );
}
