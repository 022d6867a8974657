import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useTable } from "../net/context";
import type { Command } from "../net/types";
import { Button, Dialog, Notice } from "../ui";
import "./prep.css";

interface SaveDialogProps {
  title: string;
  verb?: string;
  wide?: boolean;
  command(): Command;
  onSaved?(): void;
  onClose(): void;
  children: ComponentChildren;
}

/** A form that sends one command. A refusal is shown beside its button, and what was typed stays. */
export function SaveDialog({ verb = "Save", command, onSaved, ...dialog }: SaveDialogProps) {
  const table = useTable();
  const [refusal, setRefusal] = useState<string | null>(null);
  const [sending, setSending] = useState(false);

  async function submit() {
    if (sending) return;
    setSending(true);
    const answer = await table.send(command(), { quiet: true });
    setSending(false);
    if (answer.type === "refused") return setRefusal(answer.message);
    dialog.onClose();
    onSaved?.();
  }

  const footer = (
    <>
      {refusal && (
        <div class="prep-refusal" role="alert">
          <Notice tone="bad">{refusal}</Notice>
        </div>
      )}
      <Button onClick={dialog.onClose}>Cancel</Button>
      <Button type="submit" variant="primary" disabled={sending}>
        {verb}
      </Button>
    </>
  );
  return <Dialog {...dialog} onSubmit={submit} footer={footer} />;
}
