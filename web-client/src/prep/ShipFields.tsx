import type { Ship } from "../net/types";
import { Select, Stepper, words } from "../ui";
import { Fold } from "./Fold";
import { NameField } from "./NameField";
import { PictureFold } from "./PictureFold";
import { SkillGrid } from "./SkillGrid";
import { TierSelect } from "./TierSelect";
import "./prep.css";

type Size = NonNullable<Ship["size"]>;

const SIZES: Size[] = ["tiny", "small", "medium", "large", "huge", "gargantuan", "colossal", "supercolossal"];
const SHIP_SKILLS = ["piloting", "computers", "engineering", "mysticism"];

/** A ship's size with its points, or its tier with what goes by that. */
export type ShipNumbers = "size" | "tier";

interface ShipFieldsProps {
  ship: Ship;
  /** Shows only these. */
  only?: ShipNumbers;
  onChange(ship: Ship): void;
}

export function ShipFields({ ship, only, onChange }: ShipFieldsProps) {
  const edit = (fields: Partial<Ship>) => onChange({ ...ship, ...fields });
  const sizes = SIZES.map((value) => ({ value, label: words(value) }));
  const points = (label: string, field: "hull_points" | "shield_points") => (
    <Stepper
      label={label}
      value={ship[field] ?? 0}
      min={0}
      max={99_999}
      onChange={(value) => edit({ [field]: value })}
    />
  );
  return (
    <>
      <div class="prep-fields">
        <NameField label="Ship name" value={ship.name} onChange={(name) => edit({ name })} />
        {only !== "tier" && (
          <>
            <Select<Size | null>
              label="Size"
              value={ship.size ?? null}
              options={ship.size ? sizes : [{ value: null, label: "Choose…" }, ...sizes]}
              onChange={(size) => edit({ size })}
            />
            {points("Hull Points", "hull_points")}
            {points("Shield Points", "shield_points")}
          </>
        )}
        {only !== "size" && (
          <>
            <TierSelect tier={ship.tier ?? null} onChange={(tier) => edit({ tier })} />
            <Stepper
              label="HP in combat"
              value={ship.hp ?? 5}
              min={1}
              max={99}
              onChange={(hp) => edit({ hp })}
            />
            <Stepper
              label="DC in combat"
              value={ship.dc ?? null}
              placeholder="Auto"
              min={1}
              max={99}
              onChange={(dc) => edit({ dc })}
              onClear={() => edit({ dc: null })}
            />
          </>
        )}
      </div>
      <div class="prep-folds">
        <Fold title="The ship's skill modifiers" open={!only || Object.keys(ship.skills ?? {}).length > 0}>
          <SkillGrid
            offered={SHIP_SKILLS}
            skills={ship.skills ?? {}}
            onChange={(skills) => edit({ skills })}
          />
        </Fold>
        {only === "tier" && (
          <Fold title="Lasting damage">
            {points("Hull Points", "hull_points")}
            <p class="hint">After the fight it has lost the same share of these as of its HP.</p>
          </Fold>
        )}
        <PictureFold
          label="The ship’s picture"
          value={ship.picture}
          onChange={(picture) => edit({ picture })}
        />
      </div>
    </>
  );
}
