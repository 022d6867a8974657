import { Trash2 } from "lucide-preact";
import { navigate } from "../app/router";
import { forgetTable } from "../app/seats";
import { useTableMark } from "../app/TableMark";
import { deleteAt } from "../net/api";
import { count, Name, Notice, toast } from "../ui";
import { DangerDialog } from "../ui/DangerDialog";
import { ExportButton } from "./broadcast/ExportButton";
import { Opener } from "./controls/Key";
import { useGm } from "./table";

export function DeleteTable() {
  return (
    <div class="row">
      <Opener size="small" variant="quiet" icon={Trash2} opens={(close) => <Confirmation onClose={close} />}>
        Delete this table
      </Opener>
    </div>
  );
}

function Confirmation({ onClose }: { onClose(): void }) {
  const { table, view } = useGm();
  const mark = useTableMark();
  const connected = table.presence.value?.players.length ?? 0;

  async function remove() {
    await deleteAt(`api/tables/${encodeURIComponent(table.table)}`, { key: table.key });
    navigate("#/", { replace: true });
    forgetTable(table.table);
    toast(`Deleted “${view.name}”.`, "good");
  }
  return (
    <DangerDialog title="Delete this table?" verb="Delete for good" onClose={onClose} onConfirm={remove}>
      <p>
        <b>
          <Name>{view.name}</Name>
        </b>
        {mark && ` (${mark})`} goes for everyone, with its characters, scenes, pictures and history. Undo
        cannot bring it back.
      </p>
      {connected > 0 && (
        <Notice tone="warn">{count(connected, "player is", "players are")} connected now.</Notice>
      )}
      <p class="muted small">
        Keep a copy first? “Import a log”, on the first screen, makes a table of it again.
      </p>
      <div class="row">
        <ExportButton />
      </div>
    </DangerDialog>
  );
}
