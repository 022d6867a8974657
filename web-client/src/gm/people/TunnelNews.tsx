import { Globe } from "lucide-preact";
import type { News } from "../../reach/useTunnelNews";
import { Button, CopyButton } from "../../ui";
import { joinUrl } from "./invite";
import { NewsCard } from "./NewsCard";

export function TunnelNews({ news, code, onNoted }: { news: News; code?: string; onNoted(): void }) {
  const dismiss = (
    <Button size="small" onClick={onNoted}>
      Dismiss
    </Button>
  );
  if (news.kind === "moved") {
    return (
      <NewsCard icon={Globe} title="The internet link has changed" tone="warn">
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
      </NewsCard>
    );
  }
  return (
    <NewsCard icon={Globe} title={`The internet link is ${news.kind}`} tone="bad">
      <p class="muted small">
        {news.kind === "down"
          ? `${news.problem ?? ""} Ionwake keeps trying. Nothing is lost.`
          : "It was turned off, or Ionwake was restarted. For a new link, choose “Invite over the internet” on the host’s page."}
      </p>
      <div class="row">{dismiss}</div>
    </NewsCard>
  );
}
