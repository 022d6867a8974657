import { useState } from "preact/hooks";
import { gmParts } from "../../games/gm";
import type { Encounter } from "../../games/registry";
import type { Outcome } from "../../net/types";
import { Chips, TextField, words } from "../../ui";
import { FormDialog } from "../controls/FormDialog";

interface OutcomeProps {
  encounter: Encounter;
  outcome: Outcome;
  onClose(): void;
}

export function OutcomeDialog({ encounter, outcome, onClose }: OutcomeProps) {
  const { OutcomeFields } = gmParts(encounter.kind);
  const [edits, setEdits] = useState<Partial<Outcome>>({});
  const edited = { ...outcome, ...edits };
  const edit = (more: Partial<Outcome>) => setEdits({ ...edits, ...more });
  return (
    <FormDialog
      title="Edit the outcome"
      verb="Save"
      onSubmit={(send) => send({ type: "edit_outcome", ...edits })}
      onClose={onClose}
    >
      <Chips
        label="Result"
        options={(["success", "failure"] as const).map((value) => ({ value, label: words(value) }))}
        value={edited.result}
        onPick={(result) => edit({ result })}
      />
      <OutcomeFields encounter={encounter} outcome={edited} onEdit={edit} />
      <TextField
        label="Note"
        hint="Everyone sees it with the outcome."
        maxLength={500}
        value={edited.note ?? ""}
        onChange={(note) => edit({ note })}
      />
    </FormDialog>
  );
}
