import { Cloud, Download, Globe, Link2, type LucideIcon, Shuffle, TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, CopyButton, Dialog, LinkButton, Loading, Notice } from "../ui";
import { tunnelInView } from "./awareness";
import type { InternetSwitch } from "./useInternet";

interface Props {
  internet: InternetSwitch;
  /** What the link to paste leads to, such as "#/join/CODE". */
  page: string;
  onClose(): void;
}

function Meaning({ terms }: { terms: string }) {
  return (
    <>
      <p>Friends join from anywhere, by one link. It is free, and needs no account.</p>
      <ul class="reach-meaning stack">
        <li>
          <Link2 aria-hidden="true" />
          <p>
            <b>Anyone with the link reaches Ionwake on this computer.</b> They need a table’s code to get in,
            and cannot open the host’s page.
          </p>
        </li>
        <li>
          <Cloud aria-hidden="true" />
          <p>
            <b>The game passes through Cloudflare,</b> which can read it. Ionwake runs its program,
            cloudflared, and{" "}
            <a href={terms} target="_blank" rel="noreferrer">
              Cloudflare’s terms
            </a>{" "}
            apply.
          </p>
        </li>
        <li>
          <TriangleAlert aria-hidden="true" />
          <p>
            <b>There is no guarantee.</b> Cloudflare offers this for testing. It carries 200 requests at a
            time: enough for a table, not for a crowd.
          </p>
        </li>
        <li>
          <Shuffle aria-hidden="true" />
          <p>
            <b>The link is new each time.</b> Your tables stay as they are, and players get their seats back.
          </p>
        </li>
      </ul>
    </>
  );
}

function Install({ internet, again }: { internet: InternetSwitch; again: boolean }) {
  return (
    <>
      <p>
        <b>This computer needs cloudflared,</b> a free program from Cloudflare. You install it only once.
      </p>
      <p class="muted">{internet.tunnel.problem} Then come back here. Ionwake can keep running.</p>
      <LinkButton href={internet.downloads_url} target="_blank" icon={Download}>
        Cloudflare’s download page
      </LinkButton>
      {again && !internet.busy && (
        <Notice tone="warn">Ionwake still cannot find it. Has its installer finished?</Notice>
      )}
    </>
  );
}

function Ready({ link, joins }: { link: string; joins: boolean }) {
  return (
    <>
      <Notice tone="good">
        You are on the internet. Paste this link into your group’s chat
        {!joins && ", with your table’s join code"}.
      </Notice>
      <p class="reach-link figure">{link}</p>
      <p class="muted small">
        A new link may need a minute before it opens. Keep this computer awake while you play. Turning it off
        disconnects everyone who came by this link.
      </p>
    </>
  );
}

/** The whole way from “what does this mean?” to a link that can be pasted. */
export function InternetDialog({ internet, page, onClose }: Props) {
  const [tries, setTries] = useState(0);
  useLayoutEffect(() => {
    tunnelInView.value = true;
    return () => {
      tunnelInView.value = false;
    };
  }, []);
  const { state, url, problem } = internet.tunnel;

  async function start() {
    if (await internet.start()) setTries(tries + 1);
  }
  const starter = (words: string, icon?: LucideIcon) => (
    <Button key="start" variant="primary" icon={icon} disabled={internet.busy} onClick={start}>
      {words}
    </Button>
  );
  const turnOff = (
    <Button key="stop" disabled={internet.busy} onClick={async () => (await internet.stop()) && onClose()}>
      Turn off
    </Button>
  );
  const cancel = <Button onClick={onClose}>Cancel</Button>;

  function step(): [body: ComponentChildren, ...buttons: ComponentChildren[]] {
    if (state === "up") {
      const link = `${url}/${page}`;
      const copy = (
        <CopyButton key="copy" variant="primary" text={link}>
          Copy the link
        </CopyButton>
      );
      return [<Ready link={link} joins={page !== ""} />, turnOff, copy];
    }
    if (state === "starting") {
      const body = (
        <>
          <Loading>Asking Cloudflare for a link…</Loading>
          {problem && <Notice tone="warn">{problem}</Notice>}
        </>
      );
      return [body, turnOff];
    }
    if (state === "down") {
      const body = (
        <>
          <Notice tone="bad">{problem}</Notice>
          <p class="muted">
            Ionwake keeps trying{url && ", and the same link may work again in a moment"}. Nothing at any
            table is lost, and phones on your own Wi-Fi can still use its address there.
          </p>
        </>
      );
      return [body, turnOff, starter(url ? "Get a new link" : "Try now")];
    }
    if (state === "missing" && tries > 0)
      return [
        <Install internet={internet} again={tries > 1} />,
        cancel,
        starter("I’ve installed it, try again"),
      ];
    return [<Meaning terms={internet.terms_url} />, cancel, starter("Agree and get a link", Globe)];
  }

  const [body, ...buttons] = step();
  return (
    <Dialog title="Invite over the internet" onClose={onClose} footer={buttons}>
      <div class="stack" aria-live="polite">
        {body}
      </div>
    </Dialog>
  );
}
