import { Info } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "./Dialog";
import "./explain.css";

interface ExplainProps {
  title: string;
  /** The explanation. */
  text: ComponentChildren;
  class?: string;
  /** The word or number to tap. Without it, an "i" mark is drawn. */
  children?: ComponentChildren;
}

/** Something that explains itself on a tap, in a sheet within the thumb's reach. */
export function Explain({ title, text, class: extra, children }: ExplainProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class={`explain ${extra ?? (children ? "explain-word" : "explain-mark")}`}
        aria-haspopup="dialog"
        aria-label={children ? undefined : `About ${title}`}
        onClick={() => setOpen(true)}
      >
        {children ?? <Info size={18} aria-hidden="true" />}
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {typeof text === "string" ? <p>{text}</p> : text}
        </Dialog>
      )}
    </>
  );
}
