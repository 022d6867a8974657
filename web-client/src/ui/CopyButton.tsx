import copy from "copy-to-clipboard";
import { Copy } from "lucide-preact";
import type { ComponentProps } from "preact";
import { Button } from "./Button";
import { toast } from "./toast";

/** Copies text, also on plain http, where browsers offer no clipboard API. */
export function CopyButton({
  text,
  children = "Copy",
  ...rest
}: ComponentProps<typeof Button> & { text: string }) {
  async function run() {
    if (await copy(text)) toast("Copied.", "good");
    else toast("This browser would not copy. Select the text and copy it by hand.", "bad");
  }
  return (
    <Button icon={Copy} {...rest} onClick={run}>
      {children}
    </Button>
  );
}
