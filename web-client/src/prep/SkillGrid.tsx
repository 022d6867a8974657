import { useState } from "preact/hooks";
import { skillName } from "../play/skills";
import { signed } from "../ui";
import "./prep.css";

type Skills = Record<string, number>;

interface SkillGridProps {
  /** Skills that get a box even when they have no number. */
  offered: readonly string[];
  skills: Skills;
  /** The numbers being replaced, shown where they differ. */
  before?: Skills;
  onChange(skills: Skills): void;
}

/** A whole sheet's skills at a glance. An empty box means that the skill is not on the sheet. */
export function SkillGrid({ offered, skills, before, onChange }: SkillGridProps) {
  // A skill keeps its box while its number is being retyped.
  const [first] = useState(skills);
  const ids = [...new Set([...offered, ...Object.keys({ ...first, ...skills, ...before })])];

  function type(id: string, input: HTMLInputElement) {
    if (!input.validity.valid) return;
    const { [id]: _old, ...others } = skills;
    onChange(input.value === "" ? others : { ...others, [id]: input.valueAsNumber });
  }

  return (
    <div class="prep-skills">
      {ids.map((id) => {
        const old = before?.[id];
        return (
          <label key={id} class="prep-skill">
            <span class="grow">
              {skillName(id)
                .split(/(?=\/)/)
                .flatMap((part) => [<wbr key={part} />, part])}
              {before && old !== skills[id] && (
                <span class="prep-was"> {old === undefined ? "new" : `was ${signed(old)}`}</span>
              )}
            </span>
            <input
              class="input figure"
              type="number"
              min={-99}
              max={99}
              placeholder="–"
              ref={(input) => {
                // Rewriting the box under the caret would wipe a minus sign that has no digit yet.
                if (input && input !== document.activeElement && input.validity.valid)
                  input.value = String(skills[id] ?? "");
              }}
              onInput={(event) => type(id, event.currentTarget)}
            />
          </label>
        );
      })}
    </div>
  );
}
