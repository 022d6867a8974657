import { Wrench } from "lucide-preact";
import { Names, Notice, Panel, Toggle } from "../../ui";
import { useGm } from "../table";
import type { Draft } from "./draft";
import { damagedCrafts } from "./setup";

/** Shown only while a craft of the scene has damage. */
export function Carry({ draft: { setup, change, appraisal } }: { draft: Draft }) {
  const names = damagedCrafts(setup, useGm().view);
  if (names.length === 0) return null;
  const one = names.length === 1;
  const costs = appraisal.data?.carry_costs ?? [];
  return (
    <Panel class="gm-carry" title="Damage" icon={Wrench} tone="bad">
      <Toggle
        label={
          <>
            <Names names={names} /> {one ? "carries its" : "carry their"} damage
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
          {one ? "It" : "Each"} begins as new, and this scene’s result replaces the damage that it has.
        </Notice>
      )}
    </Panel>
  );
}
