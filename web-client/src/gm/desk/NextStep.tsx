import { ChevronsRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { gmParts } from "../../games/gm";
import type { Encounter } from "../../games/registry";
import { Panel } from "../../ui";
import { useGm } from "../table";
import { Aftermath } from "./Aftermath";

interface NextStepProps {
  encounter: Encounter;
  title?: string;
  /** Shows what the prompt says, in its place. */
  children?: ComponentChildren;
}

/** What the table is waiting for, and what she can do about it. */
export function NextStep({ encounter, title = "Next step", children }: NextStepProps) {
  const { gm, running } = useGm();
  if (!running) return <Aftermath encounter={encounter} />;
  const game = gmParts(encounter.kind);
  return (
    <Panel class="gm-next" title={title} icon={ChevronsRight} tone="warn">
      <p class={children || game.showsPrompt ? "visually-hidden" : "gm-prompt"} role="status">
        {gm.prompt}
      </p>
      {children}
      <game.NextStep encounter={encounter} />
    </Panel>
  );
}
