import type { ComponentChildren } from "preact";
import { Button, Dialog } from "../../ui";
import { type KeyProps, Opener } from "./Key";

interface ConfirmProps {
  question: ComponentChildren;
  /** What will be lost. */
  consequence: ComponentChildren;
  verb: string;
  onConfirm(): void;
}

/** A button that asks before it does what undo cannot take back. */
export function Confirm({ question, consequence, verb, onConfirm, ...key }: KeyProps & ConfirmProps) {
  const ask = (close: () => void) => (
    <Dialog
      title={question}
      onClose={close}
      footer={
        <>
          <Button onClick={close}>Cancel</Button>
          <Button
            variant="danger"
            onClick={() => {
              close();
              onConfirm();
            }}
          >
            {verb}
          </Button>
        </>
      }
    >
      <p>{consequence}</p>
    </Dialog>
  );
  return <Opener {...key} opens={ask} />;
}
