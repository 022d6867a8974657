import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Notice } from "./Panel";
import { messageOf } from "./toast";
import { useWaiting } from "./waiting";

interface DangerProps {
  title: ComponentChildren;
  verb: string;
  disabled?: boolean;
  onClose(): void;
  /** Closes the dialog itself. If it fails, the dialog stays and says why. */
  onConfirm(): Promise<void>;
  children: ComponentChildren;
}

/** Asks before a request that nothing can take back. It is no form, so that Enter alone never confirms. */
export function DangerDialog({ title, verb, disabled, onClose, onConfirm, children }: DangerProps) {
  const { waiting, wait } = useWaiting();
  const [error, setError] = useState<string | null>(null);
  function confirm() {
    setError(null);
    return onConfirm().catch((failure) => setError(messageOf(failure)));
  }
  const footer = (
    <>
      <Button onClick={onClose}>{waiting ? "Close" : "Cancel"}</Button>
      <Button variant="danger" disabled={disabled || waiting} onClick={() => wait(confirm)}>
        {verb}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      {children}
      {error && (
        <div role="alert">
          <Notice tone="bad">{error}</Notice>
        </div>
      )}
    </Dialog>
  );
}
