import { useGm } from "../../../gm/table";
import type { Enemy } from "../../../net/types";
import { CraftShelf } from "../../../prep/CraftShelves";
import { WholeEnemyFields } from "../../../prep/EnemyFields";
import { freshId } from "../../../prep/ids";
import { tierName } from "../../../ui";

export function EnemyShelf() {
  const { enemies } = useGm().view.library;
  const taken = enemies.map(({ id }) => id);
  return (
    <CraftShelf<Enemy>
      title="Enemies"
      noun="enemy"
      crafts={enemies}
      blank={{ id: "", name: "", tier: 1 }}
      keyOf={({ id }) => `enemy:${id}`}
      summary={({ tier, hp, threshold }) => [`Tier ${tierName(tier)}`, `${hp} HP`, `threshold ${threshold}`]}
      fields={(enemy, onChange) => <WholeEnemyFields enemy={enemy} onChange={onChange} />}
      content={(enemy) => ({ enemies: [{ ...enemy, id: enemy.id || freshId(enemy.name, "enemy", taken) }] })}
    />
  );
}
