/** "+3", "−2" or "+0". */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** A chance from 0 to 1 as a percentage. Only a certainty reads 0% or 100%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1%";
  if (rounded === 100 && chance < 1) return ">99%";
  return `${rounded}%`;
}

/** "science_officer" as "Science officer". */
export function words(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll("_", " ");
}

/** "1 hit" or "2 hits". */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

/** A starship's tier, with those below 1 as the fractions that the books print. */
export function tierName(tier: number): string {
  const share = [2, 3, 4].find((parts) => Math.abs(tier - 1 / parts) < 0.005);
  return share ? `1/${share}` : `${Math.round(tier * 100) / 100}`;
}

/** "1st", "12th" or "22nd". */
export function ordinal(place: number): string {
  const teen = Math.floor(place / 10) % 10 === 1;
  return place + ((!teen && ["st", "nd", "rd"][(place % 10) - 1]) || "th");
}
