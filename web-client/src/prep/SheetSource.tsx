import { ClipboardPaste, FileUp, FolderOpen } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Button, FileButton, TextField } from "../ui";

export interface Source {
  name: string;
  body: Blob | string;
}

interface SheetSourceProps {
  /** Resolves to whether every source could be read. */
  onSources(sources: Source[]): Promise<boolean>;
  busy: boolean;
  compact: boolean;
  ships: boolean;
}

/** Where files are dropped or chosen, and text is pasted. */
export function SheetSource({ onSources, busy, compact, ships }: SheetSourceProps) {
  const [over, setOver] = useState(false);
  const [text, setText] = useState<string | null>(null);
  const small = compact || text !== null;

  async function read(sources: Source[]) {
    if (await onSources(sources)) setText(null);
  }
  const readFiles = (files: File[]) => read(files.map((file) => ({ name: file.name, body: file })));

  // A file dropped just outside the target would replace the whole page, so the window takes it.
  useEffect(() => {
    const listeners = new AbortController();
    function drag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type === "drop") void readFiles([...event.dataTransfer.files]);
    }
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      window.addEventListener(type, drag, { signal: listeners.signal });
    }
    return () => listeners.abort();
  });

  return (
    <div class="prep-drop stack" data-over={over} data-compact={small} aria-busy={busy}>
      {!small && (
        <>
          <FileUp class="prep-drop-icon" size={32} aria-hidden="true" />
          <p class="figure">
            {ships ? "Drop the crew's sheets and their ship here" : "Bring your character"}
          </p>
          <p class="muted small">
            JSON from Pathbuilder, Hephaistos{ships && ", Starbuilder"} or Foundry VTT (Starfinder first
            edition or Cyberpunk RED). In Pathbuilder, choose Export JSON. In Foundry, right-click the actor
            {ships && " or the vehicle"} and choose Export Data.
          </p>
        </>
      )}
      <div class="row prep-actions">
        <FileButton variant={small ? "plain" : "primary"} icon={FolderOpen} multiple onFiles={readFiles}>
          {small ? "Add files" : "Choose files"}
        </FileButton>
        <Button
          icon={ClipboardPaste}
          aria-expanded={text !== null}
          onClick={() => setText(text === null ? "" : null)}
        >
          Paste text
        </Button>
      </div>
      {text !== null && (
        <div
          class="prep-paste stack"
          ref={(box) => void (text === "" && box?.querySelector("textarea")?.focus())}
        >
          <TextField label="The sheet's JSON" rows={4} value={text} onChange={setText} />
          <Button
            disabled={busy || !text.trim()}
            onClick={() => read([{ name: "The pasted text", body: text }])}
          >
            Read the text
          </Button>
        </div>
      )}
      <p class="visually-hidden" role="status">
        {busy && "Working…"}
      </p>
    </div>
  );
}
