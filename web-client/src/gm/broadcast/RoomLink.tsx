import { ExternalLink, ShieldOff, Tv } from "lucide-preact";
import { href, shareUrl } from "../../app/router";
import { Button, CopyButton, Dialog, LinkButton, Panel, Toggle } from "../../ui";
import { Confirm } from "../controls/Confirm";
import { Opener } from "../controls/Key";
import { LoadState } from "../controls/LoadState";
import { QrCode } from "../controls/QrCode";
import { useInvite } from "../people/invite";
import { useGm } from "../table";

const PITCH = "The show for your television or projector: a lobby, big dice, and awards at the end.";
const WARNING = "While this is on, anyone with the room screen's link sees the code and can join.";

function RoomControls() {
  const { table, view } = useGm();
  const { invite, change } = useInvite();
  if (!invite.data) return <LoadState of={invite} />;
  const { room_key: key, shows_join_code: showsCode = false } = invite.data;
  const set = (json: object, done: string) => change("show", { method: "PUT", json, once: undefined }, done);
  if (!key) {
    return (
      <>
        <p class="muted small">
          {PITCH} Its lobby shows the join code to anyone with its link, until you switch that off.
        </p>
        <Button icon={Tv} onClick={() => set({ room: true, join_code: true }, "The room screen is ready.")}>
          Make the room screen's link
        </Button>
      </>
    );
  }
  const page = href(["room", table.table], { key });
  return (
    <>
      <div class="gm-code-card gm-code-card-small">
        <QrCode url={shareUrl(page)} label="QR code of the room screen's link" />
        <div class="stack">
          <p class="small">
            {PITCH} Open it and drag it to the big screen, or scan it and cast from a phone. It shows the
            players' names, and never your secrets.
          </p>
          <div class="row">
            <LinkButton size="small" variant="primary" icon={ExternalLink} href={page} target="_blank">
              Open the room screen
            </LinkButton>
            <CopyButton size="small" text={shareUrl(page)}>
              Copy its link
            </CopyButton>
            <Confirm
              size="small"
              icon={ShieldOff}
              question="Revoke the room screen's link?"
              consequence="Every screen that has it is cut off, and a new link takes its place. The join code stays the same."
              verb="Revoke the link"
              onConfirm={() => change("links/room", { method: "DELETE" }, "The room screen has a new link.")}
            >
              Revoke its link
            </Confirm>
          </div>
        </div>
      </div>
      <Toggle
        label="Show the join code"
        hint={`${WARNING} Switch it off before you stream the screen.${view.locked ? " The table is locked, so the code is hidden for now." : ""}`}
        checked={showsCode}
        onChange={(join_code) =>
          set({ join_code }, `The room screen ${join_code ? "shows" : "no longer shows"} the join code.`)
        }
      />
    </>
  );
}

export function RoomLink() {
  return (
    <Panel title="Room screen" icon={Tv}>
      <RoomControls />
    </Panel>
  );
}

/** The same controls, from beside the join code. */
export function RoomButton() {
  return (
    <Opener
      size="small"
      icon={Tv}
      opens={(close) => (
        <Dialog title="Room screen" onClose={close}>
          <RoomControls />
        </Dialog>
      )}
    >
      Show on a TV
    </Opener>
  );
}
