import { MessagesSquare, Plug, Send, Unplug } from "lucide-preact";
import { useState } from "preact/hooks";
import type { DiscordStatus, DiscordTest } from "../../net/types";
import { Badge, Button, messageOf, Notice, Panel, TextField, type Tone, toast, toastError } from "../../ui";
import { useWaiting } from "../../ui/waiting";
import { Confirm } from "../controls/Confirm";
import { LoadState } from "../controls/LoadState";
import { useGm } from "../table";
import { discordChanges, gapsText, troubleText, useDiscord } from "./discord";

/** Longer than the server waits for its turn and then for Discord. */
const PATIENCE_MS = 20_000;

const BADGES: Partial<Record<DiscordStatus["state"], [Tone, string]>> = {
  working: ["good", "Connected"],
  waiting: ["warn", "Delayed"],
  stopped: ["bad", "Stopped"],
};

export function DiscordPanel() {
  const { table } = useGm();
  const loaded = useDiscord();
  const [url, setUrl] = useState("");
  const [error, setError] = useState<string | null>(null);
  const { waiting, wait } = useWaiting();

  const run = (work: () => Promise<void>) =>
    wait(async () => {
      await work().catch(toastError);
      discordChanges.value += 1;
    });

  async function test() {
    const { problem } = await table.request<DiscordTest>("discord/test", {
      method: "POST",
      patience: PATIENCE_MS,
    });
    toast(problem ?? "A test message is in the channel.", problem ? "bad" : "good");
  }

  async function connect() {
    try {
      await table.fetch("discord", { method: "PUT", json: { url }, patience: PATIENCE_MS });
    } catch (failure) {
      return setError(messageOf(failure));
    }
    setUrl("");
    await test();
  }

  async function remove() {
    await table.fetch("discord", { method: "DELETE", patience: PATIENCE_MS });
    toast("Nothing more is posted to Discord.", "good");
  }

  function submit(event: Event) {
    event.preventDefault();
    setError(null);
    void run(connect);
  }

  const status = loaded.data;
  if (!status) {
    return (
      <Panel title="Discord" icon={MessagesSquare} tone="special">
        <LoadState of={loaded} />
      </Panel>
    );
  }
  const [tone, word] = BADGES[status.state] ?? [];
  const trouble = troubleText(status);
  const removal = status.state !== "off" && (
    <Confirm
      size="small"
      icon={Unplug}
      question="Remove the webhook?"
      consequence="Nothing more is posted, not even what is waiting. What is in the channel stays there."
      verb="Remove the webhook"
      onConfirm={() =>
        remove()
          .catch(toastError)
          .finally(() => discordChanges.value++)
      }
    >
      Remove
    </Confirm>
  );
  return (
    <Panel
      title="Discord"
      icon={MessagesSquare}
      tone="special"
      actions={word && <Badge tone={tone}>{word}</Badge>}
    >
      {trouble && <Notice tone={tone}>{trouble}</Notice>}
      {status.gaps && <Notice tone="warn">{gapsText(status.gaps)}</Notice>}
      {status.state === "restored" && (
        <Notice tone="warn">
          This table came from a backup, which holds no webhook. Paste its URL again.
        </Notice>
      )}
      {status.state === "working" || status.state === "waiting" ? (
        <>
          <p class="muted small">
            Rolls, obstacles and recaps go to your channel, as spectators see them. The webhook’s ID ends in{" "}
            <span class="figure">{status.ending}</span>.
          </p>
          <div class="row">
            <Button size="small" icon={Send} disabled={waiting} onClick={() => run(test)}>
              {waiting ? "Sending…" : "Send a test"}
            </Button>
            {removal}
          </div>
        </>
      ) : (
        <form class="stack" onSubmit={submit}>
          {status.state === "off" && (
            <p class="muted small">Post rolls, obstacles and recaps to a channel, as spectators see them.</p>
          )}
          {/* Masked, since a console is often on a shared screen. */}
          <TextField
            label="Webhook URL"
            password
            required
            placeholder="https://discord.com/api/webhooks/…"
            hint="In Discord, open the channel’s settings, then Integrations and Webhooks. Choose New Webhook, then Copy Webhook URL."
            error={error}
            value={url}
            onChange={(typed) => {
              setUrl(typed);
              setError(null);
            }}
          />
          <div class="row">
            <Button type="submit" size="small" icon={Plug} disabled={waiting}>
              {waiting ? "Connecting…" : "Connect and test"}
            </Button>
            {removal}
          </div>
        </form>
      )}
    </Panel>
  );
}
