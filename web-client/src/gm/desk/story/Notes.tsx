import { EyeOff, Pencil } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { gmParts } from "../../../games/gm";
import type { Encounter } from "../../../games/registry";
import { stored } from "../../../net/stored";
import { Button, Dialog, IconButton, Notice, Panel, TextField } from "../../../ui";
import { Opener } from "../../controls/Key";
import { useStock } from "../../setup/stock";
import { useGm } from "../../table";
import { merged } from "./mergedNotes";

/** What she has typed and not saved, with the scene and the notes that she began from. */
interface Draft {
  scene: number;
  base: string;
  text: string;
}

/** By table. A draft outlasts the scene, a visit to another page, and the tab. */
const drafts = stored<Record<string, Draft | undefined>>("notes", {});

function useDraft() {
  const { table } = useGm().table;
  return {
    draft: drafts.value[table],
    latest: () => drafts.peek()[table],
    keep(draft: Draft | undefined) {
      drafts.value = { ...drafts.peek(), [table]: draft };
    },
  };
}

function Editor({ draft, scene, notes }: { draft: Draft; scene: number; notes: string }) {
  const { table, send } = useGm();
  const { latest, keep } = useDraft();
  const saving = table.waiting.value.some(({ type }) => type === "edit_notes");
  const movedOn = draft.scene !== scene;
  const clash = !saving && (movedOn || (notes !== draft.base && notes !== draft.text));

  async function save(text: string) {
    if (text !== notes && !(await send({ type: "edit_notes", notes: text }))) return;
    const now = latest();
    // She may have gone on typing while the answer was on its way.
    const more = now && now.text !== draft.text;
    keep(more ? { ...now, ...(text === draft.text && { scene, base: text }) } : undefined);
  }

  return (
    <>
      <TextField
        label="Your notes"
        hideLabel
        rows={6}
        maxLength={5000}
        value={draft.text}
        onChange={(text) => keep({ ...draft, text })}
      />
      {clash && (
        <div role="alert" class="stack tight small">
          <Notice tone="warn">
            {movedOn ? "You typed this in an earlier scene." : "Another screen has changed the notes."}{" "}
            {notes ? "They now read:" : "They are now empty."}
          </Notice>
          <p class="gm-notes" dir="auto">
            {notes}
          </p>
        </div>
      )}
      <div class="row">
        <Button
          size="small"
          variant="primary"
          aria-busy={saving}
          onClick={() => saving || save(clash ? merged(draft.text, draft.base, notes) : draft.text)}
        >
          {clash ? "Add mine to them" : "Save"}
        </Button>
        {clash && (
          <Button size="small" onClick={() => save(draft.text)}>
            Replace them
          </Button>
        )}
        <Button size="small" variant="quiet" onClick={() => keep(undefined)}>
          Discard
        </Button>
      </div>
    </>
  );
}

/** What only she knows: her notes, and what is still to come. */
export function Notes({ encounter }: { encounter: Encounter }) {
  const { view, running } = useGm();
  const { draft: kept, keep } = useDraft();
  const setup = view.backstage?.setup;
  const notes = setup?.notes ?? "";
  const fresh = { scene: encounter.scene, base: notes, text: notes };
  // Until she has typed something, the field follows the table.
  const draft = kept && kept.text === kept.base ? fresh : kept;
  const stock = useStock(encounter.kind);
  const ahead = running && setup && gmParts(encounter.kind).ahead?.(encounter, setup, stock);

  const asked = useRef(false);
  useLayoutEffect(() => {
    const field = document.querySelector<HTMLTextAreaElement>(".gm-private textarea");
    if (asked.current && field) {
      field.focus();
      field.setSelectionRange(field.value.length, field.value.length);
      field.closest(".gm-private")?.scrollIntoView({ block: "nearest" });
    }
    asked.current = false;
  }, [Boolean(draft)]);

  function edit() {
    asked.current = true;
    keep(fresh);
  }

  if (!notes && !ahead && !draft) {
    return (
      <Button class="gm-add-note" size="small" variant="quiet" icon={Pencil} onClick={edit}>
        Add a private note
      </Button>
    );
  }
  return (
    <Panel
      class={draft ? "gm-private gm-private-editing" : "gm-private"}
      title="For your eyes only"
      icon={EyeOff}
      tone="special"
      actions={!draft && <IconButton icon={Pencil} label="Edit your notes" onClick={edit} />}
    >
      {draft && <Editor draft={draft} scene={encounter.scene} notes={notes} />}
      {!draft && notes && (
        <p class="gm-notes small" dir="auto">
          {notes}
        </p>
      )}
      {ahead}
    </Panel>
  );
}

/** Her notes in one tap, for a desk on which a list of moves may stand over them. */
export function ReadNotes() {
  const notes = useGm().view.backstage?.setup?.notes;
  if (!notes) return null;
  return (
    <Opener
      size="small"
      variant="quiet"
      icon={EyeOff}
      opens={(close) => (
        <Dialog title="For your eyes only" wide onClose={close}>
          <p class="gm-notes" dir="auto">
            {notes}
          </p>
        </Dialog>
      )}
    >
      Read your notes
    </Opener>
  );
}
