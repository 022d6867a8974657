import type { SkillFieldsProps } from "../games/play";
import type { GameInfo } from "../net/types";
import { Stepper } from "../ui";
import { roleSkills, skillName } from "./skills";

type Sheet = Pick<SkillFieldsProps, "skills" | "onChange">;

/** An empty box is a skill left off the sheet. */
export function SkillField({ id, skills, onChange }: Sheet & { id: string }) {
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

/** The skills that a game's roles roll. `total` says what number goes into a box. */
export function RoleSkills({ game, total, ...sheet }: Sheet & { game: GameInfo; total: string }) {
  return (
    <>
      <p class="muted small">
        Type the total that {total}, for the few skills that will be rolled. Leave the rest empty.
      </p>
      <div class="columns play-skill-fields">
        {roleSkills(game).map((id) => (
          <SkillField key={id} id={id} {...sheet} />
        ))}
      </div>
    </>
  );
}
