import { Crosshair, Plus, Trash2 } from "lucide-preact";
import { useRef } from "preact/hooks";
import { replaced } from "../../../gm/lists";
import { ImportButton } from "../../../gm/setup/Craft";
import { enlist } from "../../../gm/setup/opponents";
import type { PartProps } from "../../../gm/setup/setup";
import { useGm } from "../../../gm/table";
import { catalogue } from "../../../net/loading";
import type { Appraisal, Enemy, StartCombat } from "../../../net/types";
import { EnemyFields } from "../../../prep/EnemyFields";
import { Likeness } from "../../../scene/art/Likeness";
import { Button, IconButton, Name, Panel, tierName, toast } from "../../../ui";
import { Starship } from "../../starship/Starship";

const MOST = 12;

export const BLANK_ENEMY = { name: "Enemy", tier: 1 };

export function ReadyEnemies({ disabled, onPick }: { disabled?: boolean; onPick(enemy: Enemy): void }) {
  const ready = [...useGm().view.library.enemies, ...(catalogue()?.combat.enemies ?? [])];
  return (
    <fieldset class="row tight" aria-label="Ready enemies" disabled={disabled}>
      {ready.map((enemy) => (
        <Button key={enemy.id} size="small" icon={Plus} onClick={() => onPick(enemy)}>
          <Name>{enemy.name}</Name> <span class="gm-detail">Tier {tierName(enemy.tier)}</span>
        </Button>
      ))}
    </fieldset>
  );
}

export function Enemies({
  setup,
  onChange,
  appraisal,
}: PartProps<StartCombat> & { appraisal: Appraisal | null }) {
  const { enemies } = setup;
  const shields = catalogue()?.combat.shields ?? [];
  const full = enemies.length >= MOST;
  // Unlike a set-up that can start, a draft may have none.
  const field = (next: Enemy[]) => onChange({ enemies: next });
  // An import adds several, through the `add` of the render in which it began.
  const fielded = useRef<Enemy[]>(enemies);
  fielded.current = enemies;

  function add(model: Omit<Enemy, "id">) {
    if (fielded.current.length >= MOST)
      return toast(`A combat holds ${MOST} enemies, so ${model.name} stays in your library.`);
    fielded.current = [...fielded.current, enlist(model, fielded.current)];
    field(fielded.current);
  }

  const actions = (
    <>
      <ImportButton onEnemy={add} />
      <Button size="small" variant="quiet" icon={Plus} disabled={full} onClick={() => add(BLANK_ENEMY)}>
        Blank enemy
      </Button>
    </>
  );
  return (
    <Panel
      class="gm-setup-wide"
      title={`Enemies: ${enemies.length} of ${MOST}`}
      icon={Crosshair}
      tone="bad"
      actions={actions}
    >
      <ReadyEnemies disabled={full} onPick={add} />
      {enemies.length === 0 && (
        <p class="gm-blank">Tap a ready enemy to add it, then change whatever you like.</p>
      )}
      {enemies.map((enemy, index) => (
        <fieldset key={enemy.id} class="gm-tile gm-opponent" aria-label={`Enemy ${index + 1}`}>
          <span class="gm-opponent-art">
            <Likeness look={enemy.look} picture={enemy.picture} foe>
              <Starship foe={index} />
            </Likeness>
          </span>
          <div class="grow">
            <EnemyFields
              enemy={enemy}
              derived={appraisal?.enemies[enemy.id]}
              onChange={(changed) => field(replaced(enemies, index, changed))}
            />
          </div>
          <IconButton
            icon={Trash2}
            label={`Remove ${enemy.name}`}
            onClick={() => field(enemies.filter((other) => other !== enemy))}
          />
        </fieldset>
      ))}
      {enemies.length > 0 && (
        <p class="muted small">
          The threshold is the successes that make one hit. By shields:{" "}
          {shields.map(({ name, value }) => `${name.toLowerCase()} ${value}`).join("; ")}. Skill and DC follow
          the tier unless you type them.
        </p>
      )}
    </Panel>
  );
}
