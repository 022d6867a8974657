import { useState } from "preact/hooks";
import { useTable } from "../net/context";
import { Button, CopyButton, Dialog } from "../ui";
import { keepsNothing } from "./keyring";
import { href, lastingUrl, shareUrl } from "./router";

/** The link that holds this seat's key. */
export function useOwnLink(urlOf = shareUrl): string {
  const { table, key, seat } = useTable();
  return urlOf(href([seat.value?.audience === "gm" ? "gm" : "play", table], { key }));
}

/** Says once that a reload would lose the seat, while there is still time to save its link. */
export function UnkeptWarning() {
  const [warned, setWarned] = useState(false);
  const link = useOwnLink(lastingUrl);
  if (warned || !keepsNothing.value) return null;
  const close = () => setWarned(true);
  const footer = (
    <>
      <Button onClick={close}>Carry on</Button>
      <CopyButton variant="primary" text={link}>
        Copy my link
      </CopyButton>
    </>
  );
  return (
    <Dialog title="This browser cannot keep your seat" onClose={close} footer={footer}>
      <p>
        It blocks both storage and cookies, so reloading or closing this page loses your key. Copy or bookmark{" "}
        <a href={link}>your own link</a>, which brings you back.
      </p>
      <p class="muted small">Whoever has the link has your seat. Keep it to yourself.</p>
    </Dialog>
  );
}
