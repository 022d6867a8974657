import { AddSkill, FoldedSkills, SkillGroup } from "../../play/SkillFields";
import { LORE, rollableSkills } from "../../play/skills";
import type { SkillFieldsProps } from "../play";
import { loreId, UNNAMED_LORE } from "./lores";

const SENSES_AND_SAVES = ["perception", "fortitude", "reflex", "will"];
const WEAPONS = ["simple_weapons", "martial_weapons"];

/** A second-edition sheet's totals, in the editor. */
export function SheetSkills({ known, listed, onList, ...sheet }: SkillFieldsProps) {
  const skills = rollableSkills(known.pursuit).filter(
    (id) => ![...SENSES_AND_SAVES, ...WEAPONS].includes(id),
  );
  const lores = [...new Set([...listed, ...Object.keys(sheet.skills)])].filter((id) => id.startsWith(LORE));

  return (
    <>
      <p class="muted small">Type the totals that the sheet shows. One left empty counts as +0.</p>
      <SkillGroup ids={SENSES_AND_SAVES} {...sheet} />
      <h3 class="eyebrow">Skills</h3>
      <SkillGroup ids={skills} {...sheet} />
      <h3 class="eyebrow">Lores</h3>
      {lores.length > 0 && <SkillGroup ids={lores} {...sheet} />}
      <div class="columns play-skill-fields">
        <AddSkill
          label="New Lore"
          example="Sailing"
          action="Add Lore"
          idOf={loreId}
          refusal={UNNAMED_LORE}
          onList={onList}
        />
      </div>
      <FoldedSkills title="Weapons" ids={WEAPONS} {...sheet} />
    </>
  );
}
