import { skillNames } from "../net/loading";
import type { GameInfo } from "../net/types";
import { signed, words } from "../ui";

export const PROFESSION = "profession_";
export const LORE = "lore_";

export function skillName(id: string): string {
  if (id.startsWith(PROFESSION)) return `Profession (${words(id.slice(PROFESSION.length)).toLowerCase()})`;
  if (id.startsWith(LORE)) {
    const topic = id.slice(LORE.length).split("_").map(words).join(" ");
    // An id has `_` where its name had an apostrophe.
    return `${topic} Lore`.replaceAll(" S ", "’s ");
  }
  return new Map(Object.entries(skillNames() ?? {})).get(id) ?? words(id);
}

export function bestSkills(skills: Record<string, number>): [string, number][] {
  return Object.entries(skills).sort((a, b) => b[1] - a[1]);
}

/** "Piloting +12 · Gunnery +11". */
export function skillSummary(skills: Record<string, number>, most: number): string {
  const best = bestSkills(skills).slice(0, most);
  return best.map(([skill, total]) => `${skillName(skill)}\u00a0${signed(total)}`).join(" · ");
}

export function rollableSkills({ skills }: GameInfo): string[] {
  return skills.filter(({ rollable }) => rollable).map(({ id }) => id);
}

/** The skills that some role rolls. */
export function roleSkills({ skills }: GameInfo): string[] {
  return skills.filter(({ roles }) => roles.length > 0).map(({ id }) => id);
}
