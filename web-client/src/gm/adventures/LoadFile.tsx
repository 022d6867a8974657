import { Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLoad } from "../../net/loading";
import type { AdventureOutline } from "../../net/types";
import { Button, Dialog, FileButton, Loading, Name, Notice } from "../../ui";
import { useGm } from "../table";
import { LoadDialog } from "./LoadDialog";

/** Just past the server's limit, so that a film picked by mistake is refused at once. */
const MOST_SENT = 64 * 2 ** 20 + 1;

function Reading({ picked, onClose }: { picked: File; onClose(): void }) {
  const { table } = useGm();
  const { data, error } = useLoad(
    async (signal) => {
      // A copy, because a browser will not send a file that has been saved again since it was picked.
      const file = new Blob([await picked.slice(0, MOST_SENT).arrayBuffer()]);
      const outline = await table.request<AdventureOutline>("adventure/outline", { body: file, signal });
      return { outline, file, route: "adventure" };
    },
    [picked],
  );
  if (data) return <LoadDialog offered={data} onClose={onClose} />;
  return (
    <Dialog
      title={<Name>{picked.name}</Name>}
      onClose={onClose}
      footer={<Button onClick={onClose}>{error ? "Back" : "Cancel"}</Button>}
    >
      <div role="alert">
        {error && (
          <Notice tone="bad">
            <strong>Nothing was added.</strong> <span class="adventure-summary">{error}</span>
          </Notice>
        )}
      </div>
      {!error && <Loading>Reading the file…</Loading>}
    </Dialog>
  );
}

export function LoadFile() {
  const [picked, setPicked] = useState<File | null>(null);
  return (
    <>
      <FileButton size="small" icon={Upload} onFiles={([file]) => setPicked(file ?? null)}>
        Load an adventure
      </FileButton>
      {picked && <Reading picked={picked} onClose={() => setPicked(null)} />}
    </>
  );
}
