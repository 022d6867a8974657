import { mostOf, type Pool, type SheetRules } from "../games/play";
import { catalogue } from "../net/loading";
import type { Character, Restore } from "../net/types";
import { Stepper } from "../ui";
import { NameField } from "./NameField";
import { SkillGrid } from "./SkillGrid";

type Figure = "level" | Pool["field"] | `max_${Restore["pool"]}`;

interface CharacterFieldsProps {
  character: Character;
  /** The character that this one updates. */
  before?: Character;
  rules: SheetRules;
  onChange(character: Character): void;
}

export function CharacterFields({ character, before, rules, onChange }: CharacterFieldsProps) {
  const skills = character.skills ?? {};
  const known = catalogue();
  const offered = known ? rules.importedSkills(known) : [];
  const { pool } = rules;
  const fixed = "most" in pool;

  const figure = (label: string, field: Figure, min: number, max: number) => (
    <Stepper
      label={label}
      hint={before && before[field] !== character[field] && <span class="prep-was">was {before[field]}</span>}
      value={character[field] ?? min}
      min={min}
      max={max}
      onChange={(value) => onChange({ ...character, [field]: value })}
    />
  );

  return (
    <>
      <div class="prep-fields">
        <NameField value={character.name} onChange={(name) => onChange({ ...character, name })} />
        {rules.levels && figure("Level", "level", 1, 20)}
        {!fixed && figure(pool.name, `max_${pool.field}`, 0, 99)}
        {figure(fixed ? pool.name : `${pool.name} left`, pool.field, 0, mostOf(pool, character))}
      </div>
      <SkillGrid
        offered={offered}
        skills={skills}
        before={before?.skills}
        onChange={(changed) => onChange({ ...character, skills: changed })}
      />
    </>
  );
}
