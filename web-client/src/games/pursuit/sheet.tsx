import { LORE, rollableSkills } from "../../play/skills";
import { lazy } from "../../ui";
import type { SheetRules } from "../play";

const OWN_SKILLS =
  /^(arcana|crafting|deception|intimidation|nature|occultism|performance|religion|society|thievery|fortitude|reflex|will|(simple|martial)_weapons|lore_.+)$/;

export const SECOND_EDITION: SheetRules = {
  name: "Second edition",
  levels: true,
  pool: {
    field: "hero_points",
    most: 3,
    first: 1,
    name: "Hero Points",
    text: "In a second-edition chase, 1 Hero Point rerolls your check, and the new roll stands. The offer appears after your roll. The GM gives out the points.",
  },
  ownSkills: OWN_SKILLS,
  family: LORE,
  apart: true,
  recognises: ({ hero_points, skills = {} }) =>
    Boolean(hero_points) || Object.keys(skills).some((id) => OWN_SKILLS.test(id)),
  recognisesFile: (stated) => stated.includes("level") && !stated.includes("max_resolve"),
  importedSkills: (known) => rollableSkills(known.pursuit),
  SkillFields: lazy(() => import("./SheetSkills").then((module) => module.SheetSkills)),
};
