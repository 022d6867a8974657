import { Lock } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { href, typedAddress } from "../../app/router";
import { InternetButton } from "../../reach/InternetPanel";
import { CopyButton, Notice } from "../../ui";
import { RoomButton } from "../broadcast/RoomLink";
import { LoadState } from "../controls/LoadState";
import { QrCode } from "../controls/QrCode";
import { useGm } from "../table";
import { joinUrl, useInvite } from "./invite";

/** A code in the three ways that a phone can take it: scanned, typed, or as a link. */
export function CodeCard({
  code,
  label,
  children,
}: {
  code: string;
  label: string;
  children?: ComponentChildren;
}) {
  return (
    <div class="gm-code-card">
      <QrCode url={joinUrl(code)} label={`QR code of the ${label}`} />
      <div class="stack tight">
        <p class="muted small">Scan it, or open</p>
        <p class="gm-address figure">{typedAddress()}</p>
        <p class="muted small">and type the {label}</p>
        <p class="gm-code figure">{code}</p>
        <div class="row">
          <CopyButton size="small" text={joinUrl(code)}>
            Copy link
          </CopyButton>
          {children}
        </div>
      </div>
    </div>
  );
}

export function JoinCard() {
  const { view } = useGm();
  const { invite } = useInvite();
  if (!invite.data) return <LoadState of={invite} />;
  return (
    <>
      {view.locked && (
        <Notice tone="warn" icon={Lock}>
          The table is locked. Unlock it to let anyone new in.
        </Notice>
      )}
      <CodeCard code={invite.data.join_code} label="join code">
        <RoomButton />
        <InternetButton page={href(["join", invite.data.join_code])} />
      </CodeCard>
    </>
  );
}
