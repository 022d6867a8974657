import { EyeOff } from "lucide-preact";
import { gmParts } from "../../games/gm";
import type { Encounter } from "../../games/registry";
import { Panel } from "../../ui";
import { useStock } from "../setup/stock";
import { useGm } from "../table";

/** What only she knows: her notes, and what is still to come. */
export function Notes({ encounter }: { encounter: Encounter }) {
  const { view, running } = useGm();
  const setup = view.backstage?.setup;
  const stock = useStock(encounter.kind);
  const ahead = running && setup && gmParts(encounter.kind).ahead?.(encounter, setup, stock);
  if (!setup?.notes && !ahead) return null;
  return (
    <Panel title="For your eyes only" icon={EyeOff} tone="special">
      {setup?.notes && (
        <p class="gm-notes small" dir="auto">
          {setup.notes}
        </p>
      )}
      {ahead}
    </Panel>
  );
}
