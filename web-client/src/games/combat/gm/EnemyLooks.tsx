import { replaced } from "../../../gm/lists";
import type { PartProps } from "../../../gm/setup/setup";
import type { StartCombat } from "../../../net/types";
import { LookFields } from "../../../prep/LookFields";
import { Name } from "../../../ui";

export function EnemyLooks({ setup: { enemies }, onChange }: PartProps<StartCombat>) {
  if (enemies.length === 0) return <p class="gm-blank">Add an enemy above, then choose how it looks here.</p>;
  return enemies.map((enemy, index) => (
    <fieldset key={enemy.id} class="gm-tile stack tight" aria-label={`The look of ${enemy.name}`}>
      <h3>
        <Name>{enemy.name}</Name>
      </h3>
      <LookFields
        looks={enemy}
        craft="Ship"
        onChange={(looks) => onChange({ enemies: replaced(enemies, index, { ...enemy, ...looks }) })}
      />
    </fieldset>
  ));
}
