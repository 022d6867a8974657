import { Crosshair, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { FormDialog } from "../../../gm/controls/FormDialog";
import { Opener } from "../../../gm/controls/Key";
import type { ActorProps } from "../../../gm/desk/actor";
import { RollBadge, RosterRow } from "../../../gm/desk/RosterRow";
import { enlist } from "../../../gm/setup/opponents";
import { useGm } from "../../../gm/table";
import type { CombatView, Enemy, EnemyView } from "../../../net/types";
import { WholeEnemyFields } from "../../../prep/EnemyFields";
import { Likeness } from "../../../scene/art/Likeness";
import { Badge, Button, Name, Panel, signed, tierName, words } from "../../../ui";
import { Starship } from "../../starship/Starship";
import { BLANK_ENEMY, ReadyEnemies } from "./Enemies";

function ReinforcementDialog({ combat, onClose }: { combat: CombatView; onClose(): void }) {
  const present = Object.values(combat.enemies);
  const [enemy, setEnemy] = useState<Enemy>(() => enlist(BLANK_ENEMY, present));
  return (
    <FormDialog
      title="Bring in a reinforcement"
      verb="Bring it in"
      wide
      onSubmit={(send) => send({ type: "add_enemy", enemy })}
      onClose={onClose}
    >
      <ReadyEnemies onPick={(ready) => setEnemy(enlist(ready, present))} />
      <WholeEnemyFields enemy={enemy} onChange={setEnemy} />
    </FormDialog>
  );
}

function EnemyMenu({ id, enemy }: { id: string; enemy: EnemyView }) {
  const { send } = useGm();
  const remove = (status: "out" | "fled") => send({ type: "remove_enemy", enemy: id, status });
  return (
    <>
      <p class="muted">
        Tier {tierName(enemy.tier ?? 0)}, DC {enemy.dc}, {signed(enemy.skill ?? 0)} on its checks. It has{" "}
        {enemy.hp} of {enemy.max_hp} HP, and {enemy.successes} of the {enemy.threshold} successes that make a
        hit.
      </p>
      <div class="row">
        <Button variant="danger" onClick={() => remove("out")}>
          Take it out
        </Button>
        <Button onClick={() => remove("fled")}>It flees now</Button>
      </div>
    </>
  );
}

export function EnemyRoster({ encounter: combat, ...acting }: ActorProps & { encounter: CombatView }) {
  const { running } = useGm();
  const reinforce = running && (
    <Opener
      size="small"
      variant="quiet"
      icon={Plus}
      opens={(close) => <ReinforcementDialog combat={combat} onClose={close} />}
    >
      Reinforce
    </Opener>
  );
  return (
    <Panel title="Enemies" icon={Crosshair} tone="bad" actions={reinforce}>
      <ul class="gm-seats">
        {Object.entries(combat.enemies).map(([id, enemy], index) => (
          <RosterRow
            key={id}
            id={id}
            name={enemy.name}
            emblem={
              <Likeness look={enemy.look} picture={enemy.picture} foe>
                <Starship foe={index} />
              </Likeness>
            }
            menu={running && enemy.status === "in" && <EnemyMenu id={id} enemy={enemy} />}
            {...acting}
          >
            {enemy.status === "in" ? (
              <Name clip>{enemy.tactic?.name ?? "No tactic"}</Name>
            ) : (
              <Badge>{words(enemy.status)}</Badge>
            )}{" "}
            <RollBadge id={id} />
          </RosterRow>
        ))}
      </ul>
    </Panel>
  );
}
