import { Crown, FlaskConical, KeyRound, Rocket, Trash2, TriangleAlert, Wifi } from "lucide-preact";
import { useState } from "preact/hooks";
import { findSeat, forgetTable, openAsGm } from "../../app/seats";
import { deleteAt } from "../../net/api";
import type { Attendance, GmKey, TableSummary } from "../../net/types";
import { Badge, Button, Emblem, IconButton, Name, Names, Notice, toast, toastError } from "../../ui";
import { DangerDialog } from "../../ui/DangerDialog";
import { useWaiting } from "../../ui/waiting";
import { asHost, hostRequest } from "../key";
import { whoIsAt } from "../wording";
import { NewGmLink } from "./NewGmLink";
import { factsOf, markAmong, nameOf } from "./naming";

const FAULTS = {
  damaged: "Damaged. Delete it, and restore it from a backup.",
  newer: "Played on with a newer Ionwake. Upgrade to open it.",
};

interface Props {
  table: TableSummary;
  all: TableSummary[];
  attendance: Attendance | undefined;
  onChanged(): Promise<void>;
}

export function TableRow({ table, all, attendance, onChanged }: Props) {
  const [dialog, setDialog] = useState<"link" | "delete" | null>(null);
  const { waiting, wait } = useWaiting();
  const [id, name, mark] = [table.table, nameOf(table), markAmong(table, all)];
  const close = () => setDialog(null);

  async function open() {
    const key = findSeat(id, "gm")?.key;
    openAsGm(await hostRequest<GmKey>(`tables/${id}/open`, { json: { key } }));
  }

  async function remove() {
    await deleteAt(`api/host/tables/${id}`, asHost());
    forgetTable(id);
    await onChanged();
    close();
    toast(`Deleted “${name}”.`, "good");
  }

  const tone = table.fault ? "bad" : attendance ? "good" : table.sample ? "plain" : "accent";
  const about = (
    <div class="host-table-about">
      <h3>
        <Name>{name}</Name>
      </h3>
      {mark && <p class="app-mark">{mark}</p>}
      <p class="muted small">{factsOf(table)}</p>
      {table.players.length > 0 && (
        <p class="muted small host-table-players">
          <Names names={table.players} />
        </p>
      )}
      {table.fault && <Badge tone="bad">{FAULTS[table.fault]}</Badge>}
      {attendance && (
        <Badge tone="good" icon={Wifi}>
          In use by {whoIsAt(attendance)}
        </Badge>
      )}
    </div>
  );
  return (
    <li class={`host-table tone-${tone}`}>
      <Emblem tone={tone} icon={table.fault ? TriangleAlert : table.sample ? FlaskConical : Rocket} />
      {about}
      <div class="host-table-keys">
        {!table.fault && (
          <>
            <Button
              size="small"
              icon={Crown}
              aria-label={`Open as GM: ${name}`}
              disabled={waiting}
              onClick={() => wait(() => open().catch(toastError))}
            >
              Open as GM
            </Button>
            <IconButton
              icon={KeyRound}
              label={`New link for the GM of ${name}`}
              onClick={() => setDialog("link")}
            />
          </>
        )}
        <IconButton icon={Trash2} label={`Delete ${name}`} onClick={() => setDialog("delete")} />
      </div>
      {dialog === "link" && <NewGmLink table={id} name={name} onClose={close} />}
      {dialog === "delete" && (
        <DangerDialog title="Delete this table?" verb="Delete for good" onClose={close} onConfirm={remove}>
          <div class={`host-table tone-${tone}`}>{about}</div>
          <p>It goes for everyone, with its characters, scenes, pictures and history.</p>
          <Notice tone="warn">Only a backup or an export that you already have can bring it back.</Notice>
        </DangerDialog>
      )}
    </li>
  );
}
