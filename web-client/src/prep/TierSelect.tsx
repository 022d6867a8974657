import { Select } from "../ui";

const FRACTIONS = new Map([
  [1 / 4, "1/4"],
  [1 / 3, "1/3"],
  [1 / 2, "1/2"],
]);
const TIERS = [...FRACTIONS.keys(), ...Array.from({ length: 20 }, (_, index) => index + 1)];

export function tierName(tier: number): string {
  return FRACTIONS.get(tier) ?? String(tier);
}

export function TierSelect({ tier, onChange }: { tier: number | null; onChange(tier: number): void }) {
  const tiers = tier === null || TIERS.includes(tier) ? TIERS : [...TIERS, tier];
  const options = tiers.map((value) => ({ value, label: tierName(value) }));
  return (
    <Select<number | null>
      label="Tier"
      value={tier}
      options={tier === null ? [{ value: null, label: "Choose…" }, ...options] : options}
      onChange={(picked) => picked !== null && onChange(picked)}
    />
  );
}
