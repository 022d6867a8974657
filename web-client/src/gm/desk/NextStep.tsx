import { ChevronsRight } from "lucide-preact";
import { gmParts } from "../../games/gm";
import type { Encounter } from "../../games/registry";
import { Panel } from "../../ui";
import { useGm } from "../table";
import { Aftermath } from "./Aftermath";

/** What the table is waiting for, and what she can do about it. */
export function NextStep({ encounter }: { encounter: Encounter }) {
  const { gm, running } = useGm();
  if (!running) return <Aftermath encounter={encounter} />;
  const game = gmParts(encounter.kind);
  return (
    <Panel class="gm-next" title="Next step" icon={ChevronsRight} tone="warn">
      <p class="gm-prompt" role="status">
        {gm.prompt}
      </p>
      <game.NextStep encounter={encounter} />
    </Panel>
  );
}
