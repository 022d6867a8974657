import { Download, History, MonitorPlay } from "lucide-preact";
import { href } from "../../app/router";
import { LinkButton, Panel } from "../../ui";
import { useGm } from "../table";
import { AudiencePanel } from "./Audience";
import { DiscordPanel } from "./DiscordPanel";
import { ExportButton } from "./ExportButton";
import { RoomLink } from "./RoomLink";
import { WatchLinks } from "./WatchLinks";

export function BroadcastPage() {
  const { table } = useGm();
  return (
    <div class="gm-page gm-split">
      <div class="stack">
        <RoomLink />
        <WatchLinks />
      </div>
      <div class="stack">
        <Panel title="Stream overlay" icon={MonitorPlay} tone="special">
          <p class="muted small">
            One address for OBS, the same every week. It is transparent, and invisible between scenes.
          </p>
          <LinkButton href={href(["stream", table.table])}>Build the overlay</LinkButton>
        </Panel>
        <AudiencePanel />
        <DiscordPanel />
        <Panel title="History" icon={History} tone="special">
          <p class="muted small">Replay any scene, share its recap, or play it back on the overlay.</p>
          <LinkButton href={href(["history", table.table])}>Open the history</LinkButton>
        </Panel>
        <Panel title="Export" icon={Download} tone="special">
          <p class="muted small">
            The whole log as one file, which any Ionwake server can import. It holds your private notes, but
            no key or code.
          </p>
          <ExportButton />
        </Panel>
      </div>
    </div>
  );
}
