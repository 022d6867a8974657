import { ArrowRight, KeyRound } from "lucide-preact";
import { useState } from "preact/hooks";
import { Page } from "../app/Page";
import { serverInfo } from "../net/loading";
import { Button, Empty, messageOf, Panel, TextField } from "../ui";
import { useWaiting } from "../ui/waiting";
import { checkKey, isWrongKey } from "./arrival";
import { hostKey } from "./key";
import { keyIn } from "./pastedKey";

const WRONG =
  "That is not this server’s key. It is new at each start, so use the link that was printed last.";

export function KeyGate({ stale }: { stale: boolean }) {
  const [pasted, setPasted] = useState("");
  const [error, setError] = useState<string | null>(null);
  const { waiting, wait } = useWaiting();

  async function enter() {
    const key = keyIn(pasted);
    try {
      await checkKey(key);
      hostKey.value = key;
    } catch (failure) {
      setError(isWrongKey(failure) ? WRONG : messageOf(failure));
    }
  }
  function submit(event: Event) {
    event.preventDefault();
    void wait(enter);
  }
  if (serverInfo()?.via === "tunnel") {
    return (
      <Page title="Host’s page">
        <Empty icon={KeyRound} title="The host’s page does not open over the internet">
          Open it on the computer that runs Ionwake.
        </Empty>
      </Page>
    );
  }
  return (
    <Page title="Host’s page">
      <Empty
        icon={KeyRound}
        title={stale ? "This key is from an earlier start" : "This page needs the host’s key"}
      >
        The host’s page is for whoever runs Ionwake on their computer. Players and GMs do not need it.
      </Empty>
      <Panel title="Two ways in">
        <p class="small">
          <b>Double-click “Start Ionwake” again,</b> on the computer that runs it. The browser opens with the
          key.
        </p>
        <p class="small">
          <b>Or look in the window that Ionwake runs in,</b> and copy the link after “Host's page”.
        </p>
        <form class="stack" onSubmit={submit}>
          <TextField
            label="The link, or its key"
            value={pasted}
            onChange={setPasted}
            error={error}
            maxLength={2000}
            autocapitalize="off"
            required
          />
          <Button type="submit" variant="primary" icon={ArrowRight} disabled={waiting}>
            Open the host’s page
          </Button>
        </form>
      </Panel>
    </Page>
  );
}
