import { ChevronDown, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { RoleSkills, SkillField } from "../../../play/SkillFields";
import { PROFESSION, roleSkills, rollableSkills } from "../../../play/skills";
import { freshId } from "../../../prep/ids";
import { Button, TextField } from "../../../ui";
import type { SheetRules, SkillFieldsProps } from "../../play";

/** The skills that a role rolls, and folded below them the rest. */
function SkillFields({ known, listed, onList, ...sheet }: SkillFieldsProps) {
  const [profession, setProfession] = useState("");
  const professions = listed.filter((id) => id.startsWith(PROFESSION));
  const common = roleSkills(known.chase);
  const rare = [...known.combat.skills.map(({ id }) => id), ...professions];
  const others = [...new Set(rare)].filter((id) => !common.includes(id));

  function addProfession() {
    onList(freshId(PROFESSION + profession, PROFESSION, [...professions, "profession"]));
    setProfession("");
  }

  return (
    <>
      <RoleSkills {...sheet} game={known.chase} total="the sheet shows" />
      {others.length > 0 && (
        <details class="play-fold">
          <summary class="eyebrow">
            <ChevronDown size={16} aria-hidden="true" />
            More skills, for combat
          </summary>
          <div class="columns play-skill-fields">
            {others.map((id) => (
              <SkillField key={id} id={id} {...sheet} />
            ))}
            <TextField
              label="Profession"
              placeholder="Captain"
              value={profession}
              onChange={setProfession}
              maxLength={40}
            />
            <Button icon={Plus} disabled={!profession.trim()} onClick={addProfession}>
              Add profession
            </Button>
          </div>
        </details>
      )}
    </>
  );
}

export const STARFINDER: SheetRules = {
  name: "Starfinder",
  levels: true,
  pool: {
    field: "resolve",
    name: "Resolve",
    text: "In a starship combat, 1 Resolve Point pushes some successful actions further. The offer appears after your roll. The GM restores the points.",
  },
  recognises: ({ max_resolve }) => max_resolve > 0,
  recognisesFile: (stated) => stated.includes("level"),
  importedSkills: (known) => rollableSkills(known.combat).filter((id) => !id.startsWith(PROFESSION)),
  SkillFields,
};
