import { useLayoutEffect, useRef } from "preact/hooks";
import type { CheckView, CombatView } from "../../net/protocol";
import { Likeness } from "../../scene/art/Likeness";
import { Scenery } from "../../scene/art/Scenery";
import { Struck, Tally } from "../../scene/art/Struck";
import { useRises } from "../../scene/motion";
import { VerdictCard, wearOf } from "../../scene/VerdictCard";
import { Space } from "../starship/Space";
import { Starship } from "../starship/Starship";
import { EnemyTile } from "./EnemyTile";

/** A shot from whoever rolled to their mark. A failure goes wide. */
function Beam({ check }: { check: CheckView }) {
  const beam = useRef<HTMLSpanElement>(null);
  const [from, to] = check.side === "crew" ? ["vehicle", check.target] : [check.by, "vehicle"];
  useLayoutEffect(() => {
    const field = beam.current?.parentElement;
    const [start, end] = [from, to].map((actor) =>
      field?.querySelector(`[data-actor="${CSS.escape(actor ?? "")}"]`)?.getBoundingClientRect(),
    );
    if (!beam.current || !field || !start || !end) return;
    const origin = field.getBoundingClientRect();
    const [x, y] = [start.x + start.width / 2, start.y + start.height / 2];
    const [across, down] = [end.x + end.width / 2 - x, end.y + end.height * (check.success ? 0.5 : -0.3) - y];
    Object.assign(beam.current.style, {
      left: `${x - origin.x}px`,
      top: `${y - origin.y}px`,
      width: `${Math.hypot(across, down)}px`,
      transform: `rotate(${Math.atan2(down, across)}rad)`,
    });
  }, [from, to, check.success]);
  return <span ref={beam} class={check.side === "crew" ? "beam tone-accent" : "beam tone-bad"} />;
}

export function CombatField({ encounter: combat }: { encounter: CombatView }) {
  const enemies = Object.entries(combat.enemies);
  const shots = useRises(combat.last_check?.seq ?? 0);
  const crowd = ["few", "few", "few", "three", "some", "some", "some"][enemies.length] ?? "many";
  return (
    <div class="field-of-play field-combat">
      <Scenery encounter={combat}>
        <Space progress={combat.round} />
      </Scenery>
      <div class={`flagship afloat flagship-against-${crowd}`}>
        <span class="flagship-hull" data-actor="vehicle">
          <Struck damage={-combat.hp} wear={wearOf(combat, 1 - combat.hp / combat.max_hp)}>
            <Likeness picture={combat.craft_picture}>
              <Starship />
            </Likeness>
          </Struck>
          <Tally of="damage" value={-combat.hp} />
        </span>
        {combat.outcome && <VerdictCard encounter={combat} />}
      </div>
      <div
        class={`fleet fleet-${crowd}`}
        style={{ "--count": enemies.length, "--half": Math.ceil(enemies.length / 2) }}
      >
        {enemies.map(([id, enemy], hull) => (
          <EnemyTile
            key={id}
            id={id}
            enemy={enemy}
            hull={hull}
            over={Boolean(combat.outcome)}
            aimedAt={combat.declarations.some(({ target }) => target === id)}
          />
        ))}
      </div>
      {shots > 0 && combat.last_check && <Beam key={shots} check={combat.last_check} />}
    </div>
  );
}
