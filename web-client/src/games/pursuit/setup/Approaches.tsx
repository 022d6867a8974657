import { Plus, X } from "lucide-preact";
import { replaced } from "../../../gm/lists";
import { useGm } from "../../../gm/table";
import { catalogue } from "../../../net/loading";
import type { BuiltCourse } from "../../../net/types";
import { LORE, skillName } from "../../../play/skills";
import { useVocabulary } from "../../../prep/vocabulary";
import { Button, IconButton, Select, Stepper, TextField } from "../../../ui";
import { loreId, UNNAMED_LORE } from "../lores";
import { MOST_DC } from "./course";

const MOST_APPROACHES = 12;

/** `lore` is the subject that she is typing, for a Lore that no sheet has. */
export interface Approach {
  skill: string;
  dc: number;
  lore?: string;
}

export function skillOf({ skill, lore }: Approach): string {
  return lore === undefined ? skill : (loreId(lore) ?? LORE);
}

export function problemWith(approaches: Approach[]): string | null {
  if (approaches.some(({ lore }) => lore !== undefined && !loreId(lore))) return UNNAMED_LORE;
  const twice = approaches.map(skillOf).find((skill, index, all) => all.indexOf(skill) < index);
  return twice ? `${skillName(twice)} is there twice.` : null;
}

interface ApproachesProps {
  approaches: Approach[];
  built: BuiltCourse;
  onChange(approaches: Approach[]): void;
}

export function Approaches({ approaches, built, onChange }: ApproachesProps) {
  const sheets = Object.values(useGm().view.characters);
  const lores = sheets.flatMap(({ skills }) => Object.keys(skills)).filter((id) => id.startsWith(LORE));
  const known = [...new Set([...useVocabulary("pursuit").skills, ...lores])];
  const free = known.filter((id) => approaches.every(({ skill }) => skill !== id));
  const presets = [...built.dcs, ...(catalogue()?.pursuit.ladder ?? [])].map(({ name, value }) => ({
    dc: value,
    label: `${name}: ${value}`,
  }));

  function row(approach: Approach, index: number) {
    const { skill, dc, lore } = approach;
    const edit = (edits: Partial<Approach>) =>
      onChange(replaced(approaches, index, { ...approach, ...edits }));
    const skills = [...new Set([...known.filter((id) => id === skill || free.includes(id)), skill, LORE])];
    const number = index + 1;
    return (
      <div key={index} class="pursuit-approach">
        <Select
          label={`Skill ${number}`}
          hideLabel
          value={skill}
          options={skills.map((id) => ({ value: id, label: id === LORE ? "Another Lore…" : skillName(id) }))}
          onChange={(picked) => edit({ skill: picked, lore: picked === LORE ? "" : undefined })}
        />
        <Select
          label={`Difficulty ${number}`}
          hideLabel
          value={presets.findIndex((preset) => preset.dc === dc)}
          options={[
            { value: -1, label: "Your own DC", disabled: true },
            ...presets.map(({ label }, value) => ({ value, label })),
          ]}
          onChange={(picked) => edit({ dc: presets[picked]?.dc ?? dc })}
        />
        <Stepper
          label={`DC ${number}`}
          hideLabel
          min={1}
          max={MOST_DC}
          value={dc}
          onChange={(typed) => edit({ dc: typed })}
        />
        <IconButton
          icon={X}
          label={`Remove approach ${number}`}
          disabled={approaches.length === 1}
          onClick={() => onChange(approaches.filter((other) => other !== approach))}
        />
        {lore !== undefined && (
          <TextField
            label={`Subject of Lore ${number}`}
            hideLabel
            placeholder="Its subject, such as Sailing"
            required
            maxLength={40}
            value={lore}
            onChange={(typed) => edit({ lore: typed })}
          />
        )}
      </div>
    );
  }

  const [next] = free;
  return (
    <fieldset class="stack tight">
      <legend class="eyebrow">Approaches, each with its DC</legend>
      <p class="muted small">
        Easy, standard and hard are for level {built.level}. The ranks are the same at any level.
      </p>
      {approaches.map(row)}
      <div class="row">
        <Button
          size="small"
          icon={Plus}
          disabled={!next || approaches.length >= MOST_APPROACHES}
          onClick={() => next && onChange([...approaches, { skill: next, dc: approaches.at(-1)?.dc ?? 1 }])}
        >
          Add an approach
        </Button>
      </div>
    </fieldset>
  );
}
