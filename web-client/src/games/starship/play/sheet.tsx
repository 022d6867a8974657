import { AddSkill, FoldedSkills, RoleSkills } from "../../../play/SkillFields";
import { PROFESSION, roleSkills, rollableSkills } from "../../../play/skills";
import { freshId } from "../../../prep/ids";
import type { SheetRules, SkillFieldsProps } from "../../play";

/** The skills that a role rolls, and folded below them the rest. */
function SkillFields({ known, listed, onList, ...sheet }: SkillFieldsProps) {
  const professions = listed.filter((id) => id.startsWith(PROFESSION));
  const common = roleSkills(known.chase);
  const rare = [...known.combat.skills.map(({ id }) => id), ...professions];
  const others = [...new Set(rare)].filter((id) => !common.includes(id));

  return (
    <>
      <RoleSkills {...sheet} game={known.chase} total="the sheet shows" />
      {others.length > 0 && (
        <FoldedSkills title="More skills, for combat" ids={others} {...sheet}>
          <AddSkill
            label="Profession"
            example="Captain"
            action="Add profession"
            idOf={(name) => freshId(PROFESSION + name, PROFESSION, [...professions, "profession"])}
            onList={onList}
          />
        </FoldedSkills>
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
  ownSkills:
    /^(bluff|culture|disguise|engineering|gunnery|intimidate|(life|physical)_science|mysticism|ranged_attack|sense_motive|sleight_of_hand|profession_.+)$/,
  family: PROFESSION,
  recognises: ({ max_resolve }) => Boolean(max_resolve),
  recognisesFile: (stated) => stated.includes("max_resolve"),
  importedSkills: (known) => rollableSkills(known.combat).filter((id) => !id.startsWith(PROFESSION)),
  SkillFields,
};
