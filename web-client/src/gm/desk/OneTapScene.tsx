import { Play, Settings2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { coverOf } from "../../games/cover";
import { kindOf, type Setup } from "../../games/registry";
import { useLoad } from "../../net/loading";
import type { Appraisal } from "../../net/types";
import { Button, LinkButton, Notice, Retry } from "../../ui";
import { useLaunch } from "../scenes/launch";
import { craftsIn, damagedCrafts, forTonight, summaryOf, withoutLostCards } from "../setup/setup";
import { useStock } from "../setup/stock";
import { useGm } from "../table";
import { CarryTick } from "./CarryTick";
import { Repairs } from "./Repairs";
import { Step } from "./Step";

interface OneTapProps {
  label: string;
  stored: Setup;
  /** The address of the form in which to change it first. */
  form?: string;
  /** Whether she prepared it to come next. If not, the key that she has been pressing all scene leaves it alone. */
  planned?: boolean;
  /** What the button says. */
  children: ComponentChildren;
}

/** A scene that is one tap away, with what the damage to its craft will cost in it. */
export function OneTapScene({ label, stored, form, planned, children }: OneTapProps) {
  const { table, view } = useGm();
  const game = kindOf(stored);
  const launch = useLaunch();
  const [carry, setCarry] = useState(true);
  const prepared = withoutLostCards(forTonight(stored, view), useStock(game).has);
  const damaged = damagedCrafts(prepared, view);
  const setup = { ...prepared, carry: damaged.length > 0 && carry };
  const appraisal = useLoad(
    (signal) => table.request<Appraisal>("appraisal", { json: { ...prepared, carry: false }, signal }),
    [JSON.stringify([prepared, view.conditions])],
  );
  return (
    <section class="stack tight" aria-label={label}>
      {planned ? (
        <Step icon={Play} onPress={() => launch(setup)}>
          {children}
        </Step>
      ) : (
        <Button wide icon={Play} onClick={() => launch(setup)}>
          {children}
        </Button>
      )}
      <p class="muted small">
        {coverOf(game).name} · {summaryOf(setup)}
      </p>
      {damaged.length > 0 && (
        <CarryTick crafts={damaged} costs={appraisal.data?.carry_costs} checked={carry} onChange={setCarry} />
      )}
      {appraisal.error && <Retry onRetry={appraisal.reload}>{appraisal.error}</Retry>}
      {appraisal.data?.warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
      <div class="row">
        {form && (
          <LinkButton size="small" icon={Settings2} href={form}>
            Set it up first
          </LinkButton>
        )}
        <Repairs crafts={craftsIn(setup).map(({ name }) => name)} />
      </div>
    </section>
  );
}
