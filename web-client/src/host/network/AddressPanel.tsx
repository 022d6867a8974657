import { LifeBuoy, Wifi } from "lucide-preact";
import { useState } from "preact/hooks";
import { QrCode } from "../../gm/controls/QrCode";
import type { LanAddress, ServerStatus } from "../../net/types";
import { Button, CopyButton, Dialog, Notice, Panel, Select, toast, toastError } from "../../ui";
import { hostRequest } from "../key";
import { causesFor, findingOf } from "./diagnosis";

function typed(url: string): string {
  return url.replace(/^http:\/\/|\/$/g, "");
}

function optionOf({ url, adapter, virtual }: LanAddress) {
  return { value: url, label: `${new URL(url).hostname} · ${adapter}${virtual ? " (virtual)" : ""}` };
}

export function AddressPanel({ status, onChosen }: { status: ServerStatus; onChosen(): Promise<void> }) {
  const [helping, setHelping] = useState(false);
  const { reach } = status;
  const url = reach.public_url ?? reach.lan_url;
  const { tone, text } = findingOf(reach);
  const finding = <Notice tone={tone}>{text}</Notice>;

  async function choose(chosen: string) {
    await hostRequest("address", { method: "PUT", json: { url: chosen } }).then(
      () => toast(`Links and QR codes on this network now use ${typed(chosen)}.`, "good"),
      toastError,
    );
    await onChosen();
  }

  return (
    <Panel title="Where phones connect" icon={Wifi} tone="warn">
      {url && (
        <div class="host-address">
          <div class="host-qr">
            <QrCode url={url} label="QR code of the address" />
          </div>
          <div class="stack tight">
            <p class="muted small">{reach.public_url ? "From anywhere, open" : "On the same Wi-Fi, open"}</p>
            <p class="figure">{typed(url)}</p>
            <CopyButton size="small" text={url}>
              Copy address
            </CopyButton>
          </div>
        </div>
      )}
      {reach.lan_url && reach.addresses.length > 1 && (
        <Select
          label="Address on this network"
          value={reach.lan_url}
          options={reach.addresses.map(optionOf)}
          onChange={choose}
        />
      )}
      {!reach.public_url && finding}
      <Button variant="quiet" icon={LifeBuoy} aria-haspopup="dialog" onClick={() => setHelping(true)}>
        A phone will not connect?
      </Button>
      {helping && (
        <Dialog title="Why a phone might not connect" onClose={() => setHelping(false)}>
          {reach.public_url && (
            <Notice>
              Links now use {typed(reach.public_url)}, so a phone needs only the internet. The rest is about
              connecting over your own Wi-Fi.
            </Notice>
          )}
          <div role="status">{finding}</div>
          <ol class="host-causes stack">
            {causesFor(status).map(({ title, steps }) => (
              <li key={title}>
                <div>
                  <h3>{title}</h3>
                  <p class="muted small">{steps}</p>
                </div>
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </Panel>
  );
}
