/** An update in words: what it changes, and what it keeps although the file lacks it. */

import { skillName } from "../play/skills";
import { signed, tierName, words } from "../ui/format";
import type { Plan, Thing } from "./drafts";

const LABELS: Record<string, string> = {
  name: "Name",
  level: "Level",
  max_resolve: "Resolve",
  resolve: "Resolve left",
  max_luck: "Luck",
  luck: "Luck left",
  hero_points: "Hero Points",
  size: "Size",
  tier: "Tier",
  hull_points: "Hull Points",
  shield_points: "Shield Points",
  hp: "HP",
  threshold: "Threshold",
  skill: "Skill",
  dc: "DC",
  upgrades: "Upgrades",
  sdp: "SDP",
  sp: "SP",
};

function shown(field: string, value: unknown): string {
  if (Array.isArray(value)) return value.map(words).join(", ");
  if (field === "tier") return tierName(Number(value));
  if (field === "skill") return signed(Number(value));
  return field === "size" ? words(String(value)) : String(value);
}

/** Each figure that has a value, by its field or its skill. */
function figuresOf(thing: Thing): Map<string, { label: string; text: string }> {
  const values = new Map<string, unknown>(Object.entries(thing));
  const figures = new Map<string, { label: string; text: string }>();
  for (const [field, label] of Object.entries(LABELS)) {
    const text = values.get(field) == null ? "" : shown(field, values.get(field));
    if (text) figures.set(field, { label, text });
  }
  for (const [skill, total] of Object.entries(thing.skills ?? {}))
    figures.set(`skills.${skill}`, { label: skillName(skill), text: signed(total) });
  return figures;
}

export interface Change {
  label: string;
  was: string;
  now: string;
}

export function changesOf({ before, after }: Plan): Change[] {
  if (!before) return [];
  const [was, now] = [figuresOf(before), figuresOf(after)];
  return [...new Map([...now, ...was])]
    .filter(([key]) => was.get(key)?.text !== now.get(key)?.text)
    .map(([key, { label }]) => ({
      label,
      was: was.get(key)?.text ?? "none",
      now: now.get(key)?.text ?? "none",
    }));
}

export function keptOf({ before, after, reading }: Plan): string[] {
  if (!before) return [];
  const [was, read] = [figuresOf(before), figuresOf(reading.whole)];
  return [...figuresOf(after)]
    .filter(([key, { text }]) => text === was.get(key)?.text && text !== read.get(key)?.text)
    .map(([, { label, text }]) => `${label} ${text}`);
}
