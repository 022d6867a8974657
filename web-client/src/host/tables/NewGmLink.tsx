import { useState } from "preact/hooks";
import { href, shareUrl } from "../../app/router";
import { addSeat, findSeat } from "../../app/seats";
import { QrCode } from "../../gm/controls/QrCode";
import type { GmKey } from "../../net/types";
import { CopyButton, Dialog, Name, Notice, TextField } from "../../ui";
import { DangerDialog } from "../../ui/DangerDialog";
import { hostRequest } from "../key";

export function NewGmLink({ table, name, onClose }: { table: string; name: string; onClose(): void }) {
  const [key, setKey] = useState<string | null>(null);

  async function replace() {
    const { token } = await hostRequest<GmKey>(`tables/${table}/gm-link`, { method: "POST" });
    const held = findSeat(table, "gm");
    if (held) addSeat({ ...held, key: token });
    setKey(token);
  }

  if (!key) {
    return (
      <DangerDialog title="New link for its GM?" verb="Make a new link" onClose={onClose} onConfirm={replace}>
        <p>
          For when the GM of <Name>{name}</Name> has lost her link, or somebody else has seen it.
        </p>
        <Notice tone="warn">
          Every earlier GM’s link stops working, on every device. Players keep their seats.
        </Notice>
      </DangerDialog>
    );
  }
  const url = shareUrl(href(["gm", table], { key }));
  const copy = (
    <CopyButton variant="primary" text={url}>
      Copy the link
    </CopyButton>
  );
  return (
    <Dialog title="The GM’s new link" onClose={onClose} footer={copy}>
      <Notice tone="warn">
        Whoever has it runs <Name>{name}</Name> and sees its secrets. It is shown only now.
      </Notice>
      <div class="host-qr">
        <QrCode url={url} label="QR code of the GM’s new link" />
      </div>
      <TextField label="Link" value={url} onChange={() => {}} readOnly />
    </Dialog>
  );
}
