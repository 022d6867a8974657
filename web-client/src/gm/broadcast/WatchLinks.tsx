import { ExternalLink, Eye, Plus, ShieldOff, Timer } from "lucide-preact";
import { useState } from "preact/hooks";
import { href, shareUrl } from "../../app/router";
import { Button, CopyButton, LinkButton, Notice, Panel, Stepper } from "../../ui";
import { behind } from "../../watch/delay";
import { Confirm } from "../controls/Confirm";
import { LoadState } from "../controls/LoadState";
import { QrCode } from "../controls/QrCode";
import { useInvite } from "../people/invite";
import { useGm } from "../table";

export function WatchLinks() {
  const { table } = useGm();
  const { invite, change } = useInvite();
  const [delay, setDelay] = useState(60);
  if (!invite.data) return <LoadState of={invite} />;
  const watchPage = (key: string) => href(["watch", table.table], { key });
  const live = watchPage(invite.data.watch_key);

  function addLink(event: Event) {
    event.preventDefault();
    void change("links", { json: { delay }, once: `${delay}` }, "The delayed link is ready to copy.");
  }

  return (
    <>
      <Panel title="Watch link" icon={Eye}>
        <div class="gm-code-card gm-code-card-small">
          <QrCode url={shareUrl(live)} label="QR code of the watch link" />
          <div class="stack">
            <p class="small">
              For an audience. It shows the scene live, and never your notes or the join code.
            </p>
            {invite.data.delayed.length > 0 && (
              <Notice tone="warn">This link has no delay. Give your viewers a delayed one.</Notice>
            )}
            <div class="row">
              <CopyButton size="small" text={shareUrl(live)}>
                Copy the watch link
              </CopyButton>
              <LinkButton size="small" icon={ExternalLink} href={live} target="_blank">
                Open
              </LinkButton>
              <Confirm
                size="small"
                icon={ShieldOff}
                question="Revoke the watch link?"
                consequence="Everyone who is watching with it is cut off, and a new link takes its place."
                verb="Revoke the link"
                onConfirm={() => change("links/watch", { method: "DELETE" }, "There is a new watch link.")}
              >
                Revoke
              </Confirm>
            </div>
          </div>
        </div>
      </Panel>
      <Panel title="Delayed links" icon={Timer}>
        <p class="muted small">
          The server holds these back, so they cannot spoil your video. Match the delay of your stream. They
          cannot vote or react.
        </p>
        {invite.data.delayed.length > 0 && (
          <ul>
            {invite.data.delayed.map((link) => (
              <li key={link.id} class="gm-row">
                <span class="gm-row-text figure">{behind(link.delay)}</span>
                <div class="row">
                  <CopyButton size="small" text={shareUrl(watchPage(link.key))} />
                  <LinkButton size="small" icon={ExternalLink} href={watchPage(link.key)} target="_blank">
                    Open
                  </LinkButton>
                  <Confirm
                    icon={ShieldOff}
                    label={`Revoke the link that is ${behind(link.delay)}`}
                    question="Revoke this link?"
                    consequence="Everyone who is watching with it is cut off."
                    verb="Revoke the link"
                    onConfirm={() => change(`links/${link.id}`, { method: "DELETE" }, "The link is revoked.")}
                  />
                </div>
              </li>
            ))}
          </ul>
        )}
        <form class="gm-inline-form" onSubmit={addLink}>
          <Stepper label="Delay in seconds" min={1} max={3600} value={delay} onChange={setDelay} />
          <Button type="submit" icon={Plus}>
            Make a delayed link
          </Button>
        </form>
      </Panel>
    </>
  );
}
