import { useState } from "preact/hooks";
import { gmParts } from "../../games/gm";
import type { Encounter } from "../../games/registry";
import type { Outcome } from "../../net/types";
import { type Crew, hasCrews, placingOf } from "../../scene/crews";
import { resultWord } from "../../scene/wording";
import { Chips, Name, TextField } from "../../ui";
import { FormDialog } from "../controls/FormDialog";
import { XpFigure } from "./OutcomeFigure";

interface OutcomeProps {
  encounter: Encounter;
  outcome: Outcome;
  /** Whose it is. Of several crews each has its result and its losses, and the scene has only the rest. */
  crew?: Crew;
  onClose(): void;
}

export function OutcomeDialog({ encounter, outcome, crew, onClose }: OutcomeProps) {
  const { OutcomeFields } = gmParts(encounter.kind);
  const [edits, setEdits] = useState<Partial<Outcome>>({});
  const edited = { ...outcome, ...edits };
  const edit = (more: Partial<Outcome>) => setEdits({ ...edits, ...more });
  const { podium } = placingOf(encounter);
  const shared = !crew && hasCrews(encounter);
  return (
    <FormDialog
      title={
        crew ? (
          <>
            Edit the outcome for <Name>{crew.craft}</Name>
          </>
        ) : (
          "Edit the outcome"
        )
      }
      verb="Save"
      onSubmit={(send) => send({ type: "edit_outcome", ...edits, crew: crew?.id })}
      onClose={onClose}
    >
      {shared ? (
        outcome.xp != null && <XpFigure outcome={edited} onEdit={edit} />
      ) : (
        <>
          <Chips
            label="Result"
            options={(["success", "failure"] as const).map((value) => ({
              value,
              label: resultWord(value, podium),
            }))}
            value={edited.result}
            onPick={(result) => edit({ result })}
          />
          <OutcomeFields encounter={encounter} outcome={edited} ofCrew={Boolean(crew)} onEdit={edit} />
        </>
      )}
      {!crew && (
        <TextField
          label="Note"
          hint="Everyone sees it with the outcome."
          maxLength={500}
          value={edited.note ?? ""}
          onChange={(note) => edit({ note })}
        />
      )}
    </FormDialog>
  );
}
