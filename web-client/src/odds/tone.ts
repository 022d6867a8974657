export function toneOf(chance: number): string {
  if (chance >= 0.65) return "tone-good";
  return chance >= 0.35 ? "tone-warn" : "tone-bad";
}
