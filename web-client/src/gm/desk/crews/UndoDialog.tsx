import { Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button, Dialog, Notice } from "../../../ui";
import { useGm } from "../../table";

/** With crews playing at once, the last play may be another by the time she taps. So she reads it first. */
export function UndoDialog({ onClose }: { onClose(): void }) {
  const { table, gm } = useGm();
  const latest = () => ({ play: table.offers.peek()?.gm?.undo, seen: table.seq.peek() });
  const [read, setRead] = useState(latest);
  const overtaken = read.play !== gm.undo;

  async function undo() {
    if (overtaken) return;
    const answer = await table.send({ type: "undo" }, { seen: read.seen });
    if (answer.type === "accepted") onClose();
    else setRead((shown) => (shown.play === latest().play ? latest() : shown));
  }

  const footer = (waiting: boolean) => (
    <>
      <div class="gm-form-aside">
        {overtaken && !waiting && <Button onClick={() => setRead(latest())}>Show the latest</Button>}
      </div>
      <Button
        type="submit"
        variant="primary"
        icon={Undo2}
        autofocus
        aria-disabled={overtaken || !read.play}
        aria-busy={waiting}
      >
        Take it back
      </Button>
    </>
  );
  return (
    <Dialog title="Undo this play?" onSubmit={undo} onClose={onClose} footer={footer}>
      <p class="gm-undone">{read.play ?? "There is nothing to take back."}</p>
      <div role="status">
        {overtaken && !table.waiting.value.some(({ type }) => type === "undo") && (
          <Notice tone="warn">This is no longer the last play. Undo always starts with the latest.</Notice>
        )}
      </div>
    </Dialog>
  );
}
