import "./host.css";
import { Power, WifiOff } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Page } from "../app/Page";
import type { ServerStatus, TableList } from "../net/types";
import { addresses } from "../reach/addresses";
import { InternetPanel } from "../reach/InternetPanel";
import { Empty, Loading, messageOf, Notice } from "../ui";
import { isWrongKey, keyArriving } from "./arrival";
import { BackupPanel } from "./backup/BackupPanel";
import { KeyGate } from "./KeyGate";
import { hostKey } from "./key";
import { AddressPanel } from "./network/AddressPanel";
import { Overview } from "./Overview";
import { usePolled } from "./polling";
import { TablesPanel } from "./tables/TablesPanel";

const TITLE = "Host’s page";
const STATUS_MS = 3000;
const TABLES_MS = 15_000;
const STATUS_PATIENCE_MS = 12_000;

export function HostPage() {
  if (keyArriving.value) return <Waiting />;
  // When Ionwake starts again, the tab that it opens gives this one the new key too.
  return hostKey.value ? <Session key={hostKey.value} /> : <KeyGate stale={false} />;
}

function Session() {
  const [stopped, setStopped] = useState(false);
  return stopped ? <Stopped /> : <Console onStopped={() => setStopped(true)} />;
}

function Console({ onStopped }: { onStopped(): void }) {
  const status = usePolled<ServerStatus>("status", STATUS_MS, STATUS_PATIENCE_MS);
  // The first listing reads every log.
  const list = usePolled<TableList>("tables", TABLES_MS, Infinity);
  const reach = status.data?.reach;
  // No table's socket is open here to say which address a GM's new link should have.
  useEffect(() => {
    if (!reach) return;
    addresses.value = {
      type: "addresses",
      lan_url: reach.lan_url,
      public_url: reach.public_url,
      tunnel: null,
    };
  }, [reach?.lan_url, reach?.public_url]);
  if (isWrongKey(status.failure)) return <KeyGate stale />;
  if (!status.data) return status.failure ? <Unreached failure={status.failure} /> : <Waiting />;
  return (
    <Page title={TITLE} wide>
      <Overview
        status={status.data}
        answering={!status.failure}
        tables={list.data?.tables}
        onStopped={onStopped}
      />
      {Boolean(status.failure) && (
        <div role="alert">
          <Notice tone="bad" icon={WifiOff}>
            Ionwake does not answer. If its window was closed, start it again. This page keeps trying.
          </Notice>
        </div>
      )}
      <div class="host-stations">
        <TablesPanel list={list} connected={status.failure ? [] : status.data.connected} />
        <div class="stack host-network">
          <AddressPanel status={status.data} onChosen={status.refresh} />
          <InternetPanel />
        </div>
        <BackupPanel status={status.data} list={list} />
      </div>
    </Page>
  );
}

function Waiting() {
  return (
    <Page title={TITLE}>
      <Loading />
    </Page>
  );
}

function Unreached({ failure }: { failure: unknown }) {
  return (
    <Page title={TITLE}>
      <div role="status">
        <Empty icon={WifiOff} tone="warn" title="Ionwake does not answer">
          {messageOf(failure)} This page keeps trying.
        </Empty>
      </div>
    </Page>
  );
}

function Stopped() {
  return (
    <Page title="Stopped">
      <div role="status">
        <Empty icon={Power} tone="good" title="Ionwake has stopped">
          Every table is saved, and you can close this tab. To play again, start Ionwake as you did before:
          double-click “Start Ionwake”, or run <code>ionwake serve</code>.
        </Empty>
      </div>
    </Page>
  );
}
