import { ChevronDown, Plus } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { SkillFieldsProps } from "../games/play";
import type { GameInfo } from "../net/types";
import { Button, Stepper, TextField } from "../ui";
import { roleSkills, skillName } from "./skills";

type Sheet = Pick<SkillFieldsProps, "skills" | "onChange">;

/** An empty box is a skill left off the sheet. */
function SkillField({ id, skills, onChange }: Sheet & { id: string }) {
  return (
    <Stepper
      label={skillName(id)}
      value={skills[id] ?? null}
      min={-99}
      max={99}
      onChange={(total) => onChange({ ...skills, [id]: total })}
      onClear={() => onChange(Object.fromEntries(Object.entries(skills).filter(([other]) => other !== id)))}
    />
  );
}

interface SkillGroupProps extends Sheet {
  ids: readonly string[];
  children?: ComponentChildren;
}

function SkillGroup({ ids, children, ...sheet }: SkillGroupProps) {
  return (
    <div class="columns play-skill-fields">
      {ids.map((id) => (
        <SkillField key={id} id={id} {...sheet} />
      ))}
      {children}
    </div>
  );
}

export function FoldedSkills({ title, ...group }: SkillGroupProps & { title: string }) {
  return (
    <details class="play-fold">
      <summary class="eyebrow">
        <ChevronDown size={16} aria-hidden="true" />
        {title}
      </summary>
      <SkillGroup {...group} />
    </details>
  );
}

interface AddSkillProps extends Pick<SkillFieldsProps, "onList"> {
  label: string;
  example: string;
  action: string;
  idOf(name: string): string | null;
  /** What to say of a name that has no id. */
  refusal?: string;
}

/** Gives a box to a skill that the player names. */
export function AddSkill({ label, example, action, idOf, refusal, onList }: AddSkillProps) {
  const [name, setName] = useState("");
  const [refused, setRefused] = useState<string | null>(null);
  function add() {
    const id = idOf(name);
    if (!id) return setRefused(name);
    onList(id);
    setName("");
  }
  // Enter would otherwise save the sheet without the skill.
  function addOnEnter(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.isComposing || !name.trim()) return;
    event.preventDefault();
    add();
  }
  return (
    <>
      <TextField
        label={label}
        placeholder={example}
        value={name}
        error={name === refused ? refusal : null}
        onChange={setName}
        maxLength={40}
        onKeyDown={addOnEnter}
      />
      <Button icon={Plus} disabled={!name.trim()} onClick={add}>
        {action}
      </Button>
    </>
  );
}

/** The skills that a game's roles roll. `total` says what number goes into a box. */
export function RoleSkills({ game, total, ...sheet }: Sheet & { game: GameInfo; total: string }) {
  return (
    <>
      <p class="muted small">
        Type the total that {total}, for the few skills that will be rolled. Leave the rest empty.
      </p>
      <SkillGroup ids={roleSkills(game)} {...sheet} />
    </>
  );
}
