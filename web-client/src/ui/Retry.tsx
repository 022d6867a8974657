import type { ComponentChildren } from "preact";
import { Button } from "./Button";
import { Notice } from "./Panel";

/** Why something did not load, with a way to ask again. */
export function Retry({ onRetry, children }: { onRetry(): void; children: ComponentChildren }) {
  return (
    <Notice tone="bad">
      {children}{" "}
      <Button size="small" onClick={onRetry}>
        Try again
      </Button>
    </Notice>
  );
}
