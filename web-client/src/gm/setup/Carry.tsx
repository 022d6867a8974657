import { Wrench } from "lucide-preact";
import { Name, Notice, Panel, Toggle } from "../../ui";
import { useGm } from "../table";
import type { Draft } from "./draft";
import { damagedCraft } from "./setup";

/** Shown only while the scene's craft has damage. */
export function Carry({ draft: { setup, change, appraisal } }: { draft: Draft }) {
  const name = damagedCraft(setup, useGm().view);
  if (name === null) return null;
  const costs = appraisal.data?.carry_costs ?? [];
  return (
    <Panel class="gm-carry" title="Damage" icon={Wrench} tone="bad">
      <Toggle
        label={
          <>
            <Name>{name}</Name> carries its damage
          </>
        }
        checked={setup.carry ?? false}
        onChange={(carry) => change({ carry })}
      />
      {setup.carry ? (
        costs.length > 0 && (
          <ul class="small" aria-label="What the damage costs">
            {costs.map((cost) => (
              <li key={cost}>{cost}</li>
            ))}
          </ul>
        )
      ) : (
        <Notice tone="warn">
          It begins as new, and this scene’s result replaces the damage that it has.
        </Notice>
      )}
    </Panel>
  );
}
