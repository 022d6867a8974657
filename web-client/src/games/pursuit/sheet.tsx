import type { SheetRules } from "../play";

export const SECOND_EDITION: SheetRules = {
  name: "Second edition",
  levels: true,
  pool: null,
  recognises: () => false,
  recognisesFile: () => false,
  importedSkills: () => [],
  SkillFields: () => null,
};
