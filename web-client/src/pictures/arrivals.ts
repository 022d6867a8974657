import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const FIELD = ".picture-field";

/** The field that has the focus, else the one under the pointer, else the only one near the focus. */
function pasteTarget(): Element | undefined {
  const focused = document.activeElement;
  const chosen = focused?.closest(FIELD) ?? document.querySelector(`${FIELD}:hover`);
  if (chosen) return chosen;
  const edge = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  for (let part: Element | null = edge.contains(focused) ? focused : edge; part; part = part.parentElement) {
    const fields = [...part.querySelectorAll(FIELD)].filter((field) => field.getClientRects().length > 0);
    if (fields.length > 0 || part === edge) return fields.length === 1 ? fields[0] : undefined;
  }
}

/**
 * Reports a file that is dropped on the field or pasted near it, and undefined for a drop of anything else,
 * such as a link. Returns whether something is being held over the field.
 */
export function useArrivals(field: RefObject<HTMLElement | null>, onFile: (file?: File) => void): boolean {
  const [over, setOver] = useState(false);
  const report = useRef(onFile);
  report.current = onFile;

  useLayoutEffect(() => {
    const listeners = new AbortController();
    const { signal } = listeners;
    function drag(event: DragEvent) {
      event.preventDefault();
      // A sheet's importer on the same page takes any file that reaches the window.
      event.stopPropagation();
      setOver(event.type === "dragover");
      if (event.type === "drop") report.current(event.dataTransfer?.files[0]);
    }
    // A file dropped just outside the field would replace the page, and the form with it.
    function miss(event: DragEvent) {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    }
    function paste(event: ClipboardEvent) {
      const file = event.clipboardData?.files[0];
      // A word processor copies text together with a picture of that text.
      const typing = document.activeElement?.matches("textarea, input:not([type=file])");
      if (!file || (typing && event.clipboardData?.types.includes("text/plain"))) return;
      if (pasteTarget() !== field.current) return;
      event.preventDefault();
      report.current(file);
    }
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      field.current?.addEventListener(type, drag, { signal });
      window.addEventListener(type, miss, { signal });
    }
    window.addEventListener("paste", paste, { signal });
    return () => listeners.abort();
  }, []);
  return over;
}
