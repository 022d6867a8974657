import { Clapperboard } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { coverOf } from "../../games/cover";
import { kindOf } from "../../games/registry";
import { Panel, TextField } from "../../ui";
import type { PartProps } from "./setup";

/** The title and the notes, with a game's own fields between them. */
export function ScenePanel({ setup, onChange, children }: PartProps & { children?: ComponentChildren }) {
  return (
    <Panel class="gm-scene-panel" title="The scene" icon={Clapperboard}>
      <TextField
        label="Title"
        placeholder={`What the table will call this ${coverOf(kindOf(setup)).noun}`}
        maxLength={120}
        value={setup.title ?? ""}
        onChange={(title) => onChange({ title: title.trim() ? title : null })}
      />
      {children}
      <TextField
        label="Private notes"
        placeholder="Only you ever see these."
        rows={2}
        maxLength={5000}
        value={setup.notes ?? ""}
        onChange={(notes) => onChange({ notes })}
      />
    </Panel>
  );
}
