import type { Enemy } from "../net/types";
import { Stepper } from "../ui";
import { Fold } from "./Fold";
import { hasOwnLook, LookFields } from "./LookFields";
import { NameField } from "./NameField";
import { TierSelect } from "./TierSelect";
import "./prep.css";

interface EnemyFieldsProps {
  enemy: Enemy;
  /** What its tier gives, shown while the boxes are empty. */
  derived?: { skill: number; dc: number };
  onChange(enemy: Enemy): void;
}

/** Its numbers, and folded under them its look. */
export function WholeEnemyFields({ enemy, onChange }: EnemyFieldsProps) {
  return (
    <>
      <EnemyFields enemy={enemy} onChange={onChange} />
      <Fold title="Look and picture" open={hasOwnLook(enemy)}>
        <LookFields looks={enemy} craft="Ship" onChange={(looks) => onChange({ ...enemy, ...looks })} />
      </Fold>
    </>
  );
}

export function EnemyFields({ enemy, derived, onChange }: EnemyFieldsProps) {
  const edit = (fields: Partial<Enemy>) => onChange({ ...enemy, ...fields });
  return (
    <div class="prep-fields">
      <NameField value={enemy.name} onChange={(name) => edit({ name })} />
      <TierSelect tier={enemy.tier} onChange={(tier) => edit({ tier })} />
      <Stepper label="HP" value={enemy.hp ?? 5} min={1} max={99} onChange={(hp) => edit({ hp })} />
      <Stepper
        label="Threshold"
        value={enemy.threshold ?? 3}
        min={1}
        max={99}
        onChange={(threshold) => edit({ threshold })}
      />
      <Stepper
        label="Skill"
        value={enemy.skill ?? null}
        placeholder={String(derived?.skill ?? "Auto")}
        max={99}
        onChange={(skill) => edit({ skill })}
        onClear={() => edit({ skill: null })}
      />
      <Stepper
        label="DC"
        value={enemy.dc ?? null}
        placeholder={String(derived?.dc ?? "Auto")}
        min={1}
        max={99}
        onChange={(dc) => edit({ dc })}
        onClear={() => edit({ dc: null })}
      />
    </div>
  );
}
