import { AddSkill } from "../../play/SkillFields";
import { LORE, rollableSkills } from "../../play/skills";
import { SkillGrid } from "../../prep/SkillGrid";
import type { SkillFieldsProps } from "../play";
import { loreId, UNNAMED_LORE } from "./lores";

/** A second-edition sheet's totals, in the editor. Those of other games have no box, and stay as they are. */
export function SheetSkills({ known, skills, listed, onList, onChange }: SkillFieldsProps) {
  const lores = [...listed, ...Object.keys(skills)].filter((id) => id.startsWith(LORE));
  const offered = [...rollableSkills(known.pursuit), ...lores];
  const part = (shown: boolean) =>
    Object.fromEntries(Object.entries(skills).filter(([id]) => offered.includes(id) === shown));
  return (
    <>
      <p class="muted small">Type the totals that the sheet shows. One left empty counts as +0.</p>
      <SkillGrid
        offered={offered}
        skills={part(true)}
        onChange={(typed) => onChange({ ...part(false), ...typed })}
      />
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
    </>
  );
}
