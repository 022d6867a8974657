import { Power } from "lucide-preact";
import { useState } from "preact/hooks";
import { fetchOk } from "../net/api";
import type { Attendance, ServerStatus, TableSummary } from "../net/types";
import { Button, Name, Names, Notice } from "../ui";
import { DangerDialog } from "../ui/DangerDialog";
import { asHost } from "./key";
import { type Blip, Radar } from "./Radar";
import { whoIsAt } from "./wording";

const STOP_PATIENCE_MS = 15_000;

interface Props {
  status: ServerStatus;
  answering: boolean;
  tables: TableSummary[] | undefined;
  onStopped(): void;
}

function blipsOf({ gms, players, spectators }: Attendance): Blip[] {
  const some = (blip: Blip, number: number) => Array<Blip>(number).fill(blip);
  return [
    ...some("gm", Math.min(gms, 1)),
    ...some("player", Object.keys(players).length),
    ...some("watcher", spectators),
  ];
}

export function Overview({ status, answering, tables, onStopped }: Props) {
  const [stopping, setStopping] = useState(false);
  const blips = answering ? status.connected.flatMap(blipsOf) : [];
  const figures = {
    [tables?.length === 1 ? "Table" : "Tables"]: tables?.length ?? "–",
    "In use": answering ? status.connected.length : "–",
    Connected: answering ? blips.length : "–",
  };
  return (
    <section class={`panel host-overview tone-${answering ? "good" : "bad"}`}>
      <Radar blips={blips} live={answering} />
      <div class="host-state">
        <p class="eyebrow">Host’s page · version {status.version}</p>
        <h2>
          Ionwake is <span class="toned">{answering ? "running" : "silent"}</span>
        </h2>
      </div>
      <dl class="host-figures">
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt class="eyebrow">{name}</dt>
            <dd class="figure">{figure}</dd>
          </div>
        ))}
      </dl>
      <Button icon={Power} aria-haspopup="dialog" disabled={!answering} onClick={() => setStopping(true)}>
        Stop
      </Button>
      {stopping && (
        <StopDialog connected={status.connected} onClose={() => setStopping(false)} onStopped={onStopped} />
      )}
    </section>
  );
}

function StopDialog(props: { connected: Attendance[]; onClose(): void; onStopped(): void }) {
  const { connected, onClose, onStopped } = props;
  async function stop() {
    await fetchOk("api/host/stop", asHost({ method: "POST", patience: STOP_PATIENCE_MS }));
    onStopped();
  }
  return (
    <DangerDialog title="Stop Ionwake?" verb="Stop Ionwake" onClose={onClose} onConfirm={stop}>
      <p>
        Every table is saved as it stands, even in the middle of a scene. Nobody can play until you start it
        again.
      </p>
      {connected.length === 0 && <p class="muted small">Nobody is connected.</p>}
      {connected.map((at) => (
        <Notice key={at.table} tone="warn">
          <b>
            <Name>{at.name}</Name>
          </b>{" "}
          is in use by {whoIsAt(at)}.
          <p class="muted">
            <Names names={Object.values(at.players)} />
          </p>
        </Notice>
      ))}
    </DangerDialog>
  );
}
