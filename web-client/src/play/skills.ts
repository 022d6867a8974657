import { catalogue } from "../net/loading";
import type { SheetView } from "../net/types";
import { signed, words } from "../ui";

export const PROFESSION = "profession_";

export function skillName(id: string): string {
  if (id.startsWith(PROFESSION)) return `Profession (${words(id.slice(PROFESSION.length)).toLowerCase()})`;
  const known = catalogue();
  const skills = known ? [...known.chase.skills, ...known.combat.skills, ...known.race.skills] : [];
  return skills.find((skill) => skill.id === id)?.name ?? words(id);
}

export function bestSkills(skills: Record<string, number>): [string, number][] {
  return Object.entries(skills).sort((a, b) => b[1] - a[1]);
}

/** "Piloting +12 · Gunnery +11". */
export function skillSummary(skills: Record<string, number>, most: number): string {
  const best = bestSkills(skills).slice(0, most);
  return best.map(([skill, total]) => `${skillName(skill)}\u00a0${signed(total)}`).join(" · ");
}

/** A Cyberpunk RED sheet, which has no level. */
export function isRacer({ max_luck, max_resolve }: SheetView): boolean {
  return max_luck > 0 && max_resolve === 0;
}
