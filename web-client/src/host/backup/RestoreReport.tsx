import type { RestoredTable, TableSummary } from "../../net/types";
import { Badge, Button, count, Dialog, Name } from "../../ui";
import { nameOf } from "../tables/naming";

const LABELS = { restored: "Restored", imported: "Imported", kept: "Kept" };
const GO_BACK = "To use the backup’s, delete this one and restore again.";

function remarkOn({ outcome, entries, lost_code }: RestoredTable, here: TableSummary | undefined): string {
  if (outcome === "imported") {
    return "The file was one table’s export, so this is a new table. Open it as GM and invite its players again.";
  }
  if (lost_code) return "Another table has its join code, so its GM must make a new one.";
  if (outcome === "restored" || !here) return "";
  if (here.fault) return `The one here cannot be opened. ${GO_BACK}`;
  if (here.entries === entries) return "It is already here.";
  return `${here.entries > entries ? "The one here" : "The backup’s"} has been played further. ${GO_BACK}`;
}

export function RestoreReport(props: { restored: RestoredTable[]; here: TableSummary[]; onClose(): void }) {
  const { restored, onClose } = props;
  const here = new Map(props.here.map((each) => [each.table, each]));
  const added = restored.filter(({ outcome }) => outcome !== "kept");
  const kept = restored.filter(({ outcome }) => outcome === "kept");
  const done = (
    <Button variant="primary" onClick={onClose}>
      Done
    </Button>
  );
  return (
    <Dialog
      title={added.length > 0 ? `Added ${count(added.length, "table")}` : "Nothing was added"}
      onClose={onClose}
      footer={done}
    >
      {restored.length === 0 && <p>The backup holds no tables.</p>}
      {added[0]?.outcome === "restored" && <p class="small">The old links and join codes work again.</p>}
      <ul class="host-report stack">
        {[...added, ...kept].map((each) => {
          const table = here.get(each.table);
          return (
            <li key={each.table}>
              <Badge tone={each.outcome === "kept" ? "plain" : "good"}>{LABELS[each.outcome]}</Badge>
              <div class="grow">
                <b>
                  <Name>{table ? nameOf(table) : each.table}</Name>
                </b>
                <p class="muted small">{remarkOn(each, table)}</p>
              </div>
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
