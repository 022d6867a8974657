import { QrCode as QrIcon, Vote } from "lucide-preact";
import { href, shareUrl } from "../../app/router";
import { CopyButton, Dialog, Panel, Toggle } from "../../ui";
import { Opener } from "../controls/Key";
import { LoadState } from "../controls/LoadState";
import { QrCode } from "../controls/QrCode";
import { useInvite } from "../people/invite";
import { useGm } from "../table";
import { LocalOnly } from "./LocalOnly";

export function Watching() {
  const { spectators = 0, rooms = 0 } = useGm().table.presence.value ?? {};
  const watching = spectators - rooms;
  return <>{watching === 0 ? "Nobody is" : watching.toLocaleString("en")} watching.</>;
}

/** Whether the room screen and the overlay's poll show the watch link. */
export function WatchCodeSwitch() {
  const { invite, change } = useInvite();
  const set = (shown: boolean) =>
    change(
      "show",
      { method: "PUT", json: { watch_code: shown } },
      shown ? "The watch link's QR code is on." : "The watch link's QR code is off.",
    );
  return (
    <Toggle
      label="Show the watch link's QR code"
      hint="On the room screen and the overlay's poll. Whoever scans it can watch live, and vote."
      checked={invite.data?.shows_watch_code ?? false}
      disabled={!invite.data}
      onChange={set}
    />
  );
}

function VotersDialog({ onClose }: { onClose(): void }) {
  const { table } = useGm();
  const { invite } = useInvite();
  const url = invite.data && shareUrl(href(["watch", table.table], { key: invite.data.watch_key }));
  return (
    <Dialog title="The audience votes here" onClose={onClose}>
      {url ? (
        <div class="gm-code-card">
          <QrCode url={url} label="QR code of the watch link" />
          <CopyButton text={url}>Copy the watch link</CopyButton>
        </div>
      ) : (
        <LoadState of={invite} />
      )}
      <WatchCodeSwitch />
      <LocalOnly />
    </Dialog>
  );
}

export function VotersLink() {
  return (
    <Opener size="small" icon={QrIcon} opens={(close) => <VotersDialog onClose={close} />}>
      Watch link
    </Opener>
  );
}

export function AudiencePanel() {
  const { view, send } = useGm();
  return (
    <Panel title="Audience" icon={Vote} tone="special">
      <p class="muted small">
        In a starship chase or a race, “Ask the audience” lets everyone on the watch link vote on the next
        obstacle.
      </p>
      <WatchCodeSwitch />
      <Toggle
        label="Reactions"
        hint="Players and the audience can send a cheer, a laugh, a gasp, love or doom."
        checked={view.reactions ?? true}
        onChange={(allowed) => send({ type: "allow_reactions", allowed })}
      />
    </Panel>
  );
}
