import { Globe } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { hostKey } from "../host/key";
import type { TunnelStatus } from "../net/types";
import { Button, CopyButton, Notice, Panel, type Tone } from "../ui";
import { addresses } from "./addresses";
import { InternetDialog } from "./InternetDialog";
import { type InternetSwitch, useInternet } from "./useInternet";
import { useTunnelNews } from "./useTunnelNews";
import "./reach.css";

const PAGE_POLL_MS = 1000;
/** Its socket tells a console of each change. */
const CONSOLE_POLL_MS = 60_000;

const STATES: Partial<Record<TunnelStatus["state"], [words: string, tone: Tone]>> = {
  starting: ["Getting an internet link…", "warn"],
  up: ["On the internet", "good"],
  down: ["The internet link is down", "bad"],
};

/** One button, which says what state the tunnel is in and opens all the rest. */
function Switch({ internet, page, size }: { internet: InternetSwitch; page: string; size?: "small" }) {
  const [open, setOpen] = useState(false);
  const [words, tone] = STATES[internet.tunnel.state] ?? ["Invite over the internet"];
  return (
    <>
      <Button
        class={tone && `reach-switch tone-${tone}`}
        size={size}
        icon={Globe}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {words}
      </Button>
      {open && <InternetDialog internet={internet} page={page} onClose={() => setOpen(false)} />}
    </>
  );
}

/** For a GM's invitation. It is there only if she is the host too. */
export function InternetButton({ page }: { page: string }) {
  return hostKey.value ? <HostsButton key={hostKey.value} page={page} /> : null;
}

function HostsButton({ page }: { page: string }) {
  const { internet, refresh } = useInternet(CONSOLE_POLL_MS);
  useEffect(() => void refresh(), [addresses.value]);
  return internet && !internet.own_url ? <Switch internet={internet} page={page} size="small" /> : null;
}

/** For the host's page. */
export function InternetPanel() {
  const { internet } = useInternet(PAGE_POLL_MS);
  const { news, noted } = useTunnelNews(internet?.tunnel);
  if (!internet) return null;
  const { own_url, tunnel } = internet;
  return (
    <Panel title="Friends far away" icon={Globe} tone="special">
      {own_url ? (
        <p class="muted small">
          Links use your own address, <span class="reach-own-url">{own_url}</span>.
        </p>
      ) : (
        <>
          <p class="muted small" role="status">
            {tunnel.state === "up"
              ? "Every table’s link and QR code now work from anywhere."
              : (tunnel.state === "down" && tunnel.problem) ||
                "Playing online? Get a link that works from anywhere."}
          </p>
          {news?.kind === "moved" && (
            <div class="stack tight" role="alert">
              <Notice tone="warn">
                <b>The internet link has changed.</b> The old one no longer works, so send your players the
                new one.
              </Notice>
              <div class="row">
                <Button size="small" onClick={noted}>
                  Dismiss
                </Button>
                <CopyButton size="small" variant="primary" text={`${tunnel.url}/`}>
                  Copy new link
                </CopyButton>
              </div>
            </div>
          )}
          <Switch internet={internet} page="" />
        </>
      )}
    </Panel>
  );
}
