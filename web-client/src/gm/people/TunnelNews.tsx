import { Globe } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { addresses } from "../../reach/addresses";
import { sharedAddress, tunnelInView } from "../../reach/awareness";
import { Button, CopyButton, type Tone, toast } from "../../ui";
import { joinUrl } from "./invite";

export type News = { kind: "down"; problem: string | null } | { kind: "moved" | "off" };

/** What has become of the address that the players were given, until the GM has taken note. */
export function useTunnelNews(): { news: News | null; noted(): void } {
  const { state, url = null, problem = null } = addresses.value?.tunnel ?? {};
  const [downNoted, setDownNoted] = useState(false);
  const before = useRef<typeof state>(undefined);
  const off = state === "off" || state === "missing";

  useEffect(() => {
    // Last week's address is no news.
    if (off && !before.current) sharedAddress.value = null;
    if (state === "up") {
      if (before.current === "down" && url === sharedAddress.value)
        toast("The internet link is back. Players reconnect by themselves.", "good");
      sharedAddress.value ??= url;
      setDownNoted(false);
    }
    before.current = state;
  }, [state, url]);

  function current(): News | null {
    if (!state || !sharedAddress.value || tunnelInView.value) return null;
    if (state === "up") return url === sharedAddress.value ? null : { kind: "moved" };
    if (off) return before.current ? { kind: "off" } : null;
    return state === "down" && !downNoted ? { kind: "down", problem } : null;
  }
  const news = current();
  function noted() {
    if (news?.kind === "down") setDownNoted(true);
    else sharedAddress.value = url;
  }
  return { news, noted };
}

function Card({ title, tone, children }: { title: string; tone: Tone; children: ComponentChildren }) {
  return (
    <section class={`gm-request stack tight tone-${tone}`} aria-label={title}>
      <p class="gm-request-head">
        <Globe size={18} aria-hidden="true" />
        <b class="grow">{title}</b>
      </p>
      {children}
    </section>
  );
}

export function TunnelNews({ news, code, onNoted }: { news: News; code?: string; onNoted(): void }) {
  const dismiss = (
    <Button size="small" onClick={onNoted}>
      Dismiss
    </Button>
  );
  if (news.kind === "moved") {
    return (
      <Card title="The internet link has changed" tone="warn">
        <p class="muted small">
          The old one no longer works. Send your players the new one: they tap “That’s me”, and you let them
          in.
        </p>
        <div class="row">
          {dismiss}
          {code && (
            <CopyButton size="small" variant="primary" text={joinUrl(code)}>
              Copy new link
            </CopyButton>
          )}
        </div>
      </Card>
    );
  }
  return (
    <Card title={`The internet link is ${news.kind}`} tone="bad">
      <p class="muted small">
        {news.kind === "down"
          ? `${news.problem ?? ""} Ionwake keeps trying. Nothing is lost.`
          : "It was turned off, or Ionwake was restarted. For a new link, the host chooses “Invite over the internet”."}
      </p>
      <div class="row">{dismiss}</div>
    </Card>
  );
}
