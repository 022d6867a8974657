import type { PartProps } from "../../../gm/setup/setup";
import type { Foe, StartPursuit } from "../../../net/types";
import { LookFields } from "../../../prep/LookFields";
import { TextField } from "../../../ui";
import { MODES } from "./modes";

/** She can pick a look without thinking of a name. */
export function finishedFoe({ opponent, mode }: StartPursuit): Foe | null {
  if (!opponent) return null;
  const { name, look = "people", picture } = opponent;
  if (name.trim()) return opponent;
  return picture || look !== "people" ? { ...opponent, name: MODES[mode].foe } : null;
}

export function FoeFields({ setup, onChange }: PartProps<StartPursuit>) {
  const opponent = setup.opponent ?? { name: "" };
  const edit = (edits: Partial<Foe>) => onChange({ opponent: { ...opponent, ...edits } });
  if (setup.mode === "beat_the_clock")
    return <p class="gm-blank">Against the clock there is no other side. Pick another type to have one.</p>;
  return (
    <>
      <TextField
        label="Their name"
        placeholder={MODES[setup.mode].foe}
        maxLength={120}
        value={opponent.name}
        onChange={(name) => edit({ name })}
      />
      <LookFields<"people">
        looks={opponent}
        craft="Vehicles"
        own={{ value: "people", label: "People" }}
        onChange={edit}
      />
    </>
  );
}
