import { NotebookText, Wrench } from "lucide-preact";
import { useGm } from "../gm/table";
import { Panel } from "../ui";
import { CraftSheets } from "./CraftSheets";
import { fleetOf } from "./fleet";
import { Ledger } from "./Ledger";
import { Repair } from "./Repair";
import { SeriesPanel } from "./SeriesPanel";

export function ConditionPanel() {
  const { view, running } = useGm();
  const sheets = fleetOf(view);
  if (sheets.length === 0) return null;
  return (
    <Panel title={running ? "Craft, before this scene" : "Craft"} icon={Wrench}>
      <CraftSheets sheets={sheets} actions={(craft) => <Repair craft={craft} />} />
    </Panel>
  );
}

export function LedgerPanel() {
  const { encounter, series } = useGm().view;
  if (!encounter) return null;
  return (
    <>
      <SeriesPanel series={series} />
      <Panel title="Ledger" icon={NotebookText}>
        <Ledger />
      </Panel>
    </>
  );
}
