import { Rocket, Settings2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { href } from "../../../app/router";
import { CarryTick } from "../../../gm/desk/CarryTick";
import { Step } from "../../../gm/desk/Step";
import { usualChoice } from "../../../gm/setup/own/library";
import { useShelves } from "../../../gm/setup/stock";
import { useGm } from "../../../gm/table";
import { useLoad } from "../../../net/loading";
import type { Appraisal, StartChase } from "../../../net/types";
import { LinkButton, Name, Notice } from "../../../ui";
import { CHASE_CREWS } from "./crews";
import { chaseSetup } from "./setup";

/** The chase after an enemy has fled. A combat's form shows none of its numbers, so they are said here. */
export function AfterCombat({ chase: offered }: { chase: StartChase }) {
  const { table, send } = useGm();
  const [carry, setCarry] = useState(true);
  const chase = { ...offered, carry: offered.carry && carry, library: usualChoice(useShelves("chase")) };
  const { name, size, hull_points, shield_points } = CHASE_CREWS.alone(chase);
  const appraisal = useLoad(
    (signal) => table.request<Appraisal>("appraisal", { json: chase, signal }),
    [JSON.stringify(chase)],
  );
  return (
    <section class="stack tight" aria-label="The pursuit">
      <Step icon={Rocket} onPress={() => send(chase)}>
        Chase the ship that fled
      </Step>
      <p class="small">
        {chaseSetup.summary(chase)}, with Post-Combat Chase. <Name>{name}</Name> is {size}, and its losses
        come out of {hull_points} Hull Points and {shield_points} Shield Points.
      </p>
      {offered.carry && (
        <CarryTick crafts={[name]} costs={appraisal.data?.carry_costs} checked={carry} onChange={setCarry} />
      )}
      {appraisal.data?.warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
      <LinkButton
        size="small"
        icon={Settings2}
        href={href(["gm", table.table, "scenes", "chase"], { pursuit: 1 })}
      >
        Change the chase first
      </LinkButton>
    </section>
  );
}
