import { Play, Settings2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { conditionOf } from "../../../campaign/condition";
import { Repair } from "../../../campaign/Repair";
import { coverOf } from "../../../games/cover";
import { kindOf } from "../../../games/registry";
import { setupParts } from "../../../games/setup";
import { useLoad } from "../../../net/loading";
import type { Appraisal, PreparedScene } from "../../../net/types";
import { LinkButton, Name, Notice, Retry } from "../../../ui";
import { useLaunch } from "../../scenes/launch";
import { useEdits } from "../../setup/edits";
import { forTonight, setupTitle, summaryOf, withoutLostCards } from "../../setup/setup";
import { useStock } from "../../setup/stock";
import { useGm } from "../../table";
import { CarryTick } from "../CarryTick";
import { Step } from "../Step";

/** The prepared scene that the story goes on to, one tap away, with what the craft's damage will cost in it. */
export function Sequel({ scene }: { scene: PreparedScene }) {
  const { table, view, page } = useGm();
  const game = kindOf(scene.setup);
  const launch = useLaunch();
  const [carry, setCarry] = useState(true);
  const { edits } = useEdits(game, scene.id);
  const prepared = withoutLostCards(forTonight(scene.setup, view), useStock(game).has);
  const craft = setupParts(prepared).craft?.of(prepared).name ?? "";
  const condition = conditionOf(view.conditions, craft);
  const setup = { ...prepared, carry: Boolean(condition) && carry };
  const appraisal = useLoad(
    (signal) => table.request<Appraisal>("appraisal", { json: { ...prepared, carry: false }, signal }),
    [JSON.stringify([prepared, condition])],
  );
  const title = <Name>{setupTitle(setup)}</Name>;
  const form = page("scenes", game, scene.id);

  if (edits) {
    return (
      <LinkButton variant="primary" icon={Settings2} href={form}>
        <span>Review your unsaved changes to {title}</span>
      </LinkButton>
    );
  }
  return (
    <section class="stack tight" aria-label="The story goes on">
      <Step icon={Play} onPress={() => launch(setup)}>
        Next: {title}
      </Step>
      <p class="muted small">
        {coverOf(game).name} · {summaryOf(setup)}
      </p>
      {condition && (
        <CarryTick craft={craft} costs={appraisal.data?.carry_costs} checked={carry} onChange={setCarry} />
      )}
      {appraisal.error && <Retry onRetry={appraisal.reload}>{appraisal.error}</Retry>}
      {appraisal.data?.warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
      <div class="row">
        <LinkButton size="small" icon={Settings2} href={form}>
          Set it up first
        </LinkButton>
        <Repair craft={craft} />
      </div>
    </section>
  );
}
