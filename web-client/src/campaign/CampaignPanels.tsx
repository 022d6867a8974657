import { NotebookText, Wrench } from "lucide-preact";
import { useGm } from "../gm/table";
import { Panel } from "../ui";
import { CraftSheets, damagedCraft } from "./CraftSheets";
import { Ledger } from "./Ledger";
import { Repair } from "./Repair";

export function ConditionPanel() {
  const { view } = useGm();
  if (damagedCraft(view).length === 0) return null;
  return (
    <Panel title="Damage and repairs" icon={Wrench}>
      <CraftSheets view={view} actions={(craft) => <Repair craft={craft} />} />
    </Panel>
  );
}

export function LedgerPanel() {
  if (!useGm().view.encounter) return null;
  return (
    <Panel title="Ledger" icon={NotebookText}>
      <Ledger />
    </Panel>
  );
}
