import { useEffect, useRef, useState } from "preact/hooks";
import { request } from "../net/api";
import { useTable, useView } from "../net/context";
import type { Command, Enemy, Sheets, SheetView, Ship, Vehicle } from "../net/types";
import { Button, Dialog, messageOf, Name, Notice, toast } from "../ui";
import { DraftPreview } from "./DraftPreview";
import { added, type Batch, type Draft, draftsOf, nameOf, revised, type ShipDraft } from "./drafts";
import { freshId } from "./ids";
import { SheetSource, type Source } from "./SheetSource";
import "./prep.css";

interface SheetImportProps {
  /** What a ship is taken for, until the GM says otherwise. */
  side?: ShipDraft["side"];
  onClose(): void;
  onCharacter?(id: string): void;
  onShip?(ship: Ship): void;
  onEnemy?(enemy: Enemy): void;
  onVehicle?(vehicle: Vehicle): void;
}

/** Reads sheets into an editable preview. Nothing reaches the table until it is saved. */
export function SheetImport(props: SheetImportProps) {
  const { onClose, onCharacter, onShip, onEnemy, onVehicle, side = onEnemy ? "enemy" : "crew" } = props;
  const table = useTable();
  const view = useView();
  const [batches, setBatches] = useState<Batch[]>([]);
  const [problems, setProblems] = useState<{ source: string; message: string }[]>([]);
  const [busy, setBusy] = useState(false);

  const alerts = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (problems.length > 0) alerts.current?.scrollIntoView({ block: "nearest" });
  }, [problems]);

  const isGm = "library" in view;
  const me = table.seat.value?.player;
  const everyone: SheetView[] = "players" in view ? Object.values(view.characters) : [];
  const candidates = everyone.filter(({ player }) => isGm || player === me || player === null);
  const drafts = batches.flatMap((batch) => batch.drafts);

  async function read(sources: Source[]): Promise<boolean> {
    setBusy(true);
    const failed = [];
    for (const { name, body } of sources) {
      try {
        const sheets = await request<Sheets>(`api/sheets?filename=${encodeURIComponent(name)}`, { body });
        const found = draftsOf(sheets, name, { candidates, ships: isGm ? view.library.ships : [], side });
        const usable = found.filter((draft) => isGm || draft.kind === "character");
        if (usable.length === 0) throw new Error("This is a ship. Send it to your GM, who can import it.");
        setBatches((last) => added(last, { source: name, notes: sheets.notes, drafts: usable }));
      } catch (error) {
        failed.push({ source: name, message: messageOf(error) });
      }
    }
    setProblems(failed);
    setBusy(false);
    return failed.length === 0;
  }

  async function send(command: Command) {
    const answer = await table.send(command, { quiet: true });
    if (answer.type === "refused") throw new Error(answer.message);
  }

  async function store(draft: Draft) {
    if (draft.kind === "character") {
      const replaced = everyone.find(({ id }) => id === draft.updates);
      const taken = Object.keys(table.view.value?.characters ?? {});
      const id = replaced?.id ?? freshId(draft.character.id, "pc", taken);
      if (!isGm && replaced?.player === null) await send({ type: "claim_character", character: id });
      await send({ type: "save_character", character: { ...draft.character, id } });
      onCharacter?.(id);
    } else if (draft.kind === "vehicle") {
      await send({ type: "save_content", vehicles: [draft.vehicle] });
      onVehicle?.(draft.vehicle);
    } else if (draft.side === "crew") {
      await send({ type: "save_content", ships: [draft.ship] });
      onShip?.(draft.ship);
    } else {
      await send({ type: "save_content", enemies: [draft.enemy] });
      onEnemy?.(draft.enemy);
    }
  }

  function replace(key: string, next: Draft | null) {
    setBatches((last) => revised(last, (draft) => (draft.key === key ? next : draft)));
  }

  async function save() {
    if (busy || drafts.length === 0) return;
    setBusy(true);
    const failed = [];
    for (const draft of drafts) {
      try {
        await store(draft);
        replace(draft.key, null);
      } catch (error) {
        failed.push({ source: nameOf(draft), message: messageOf(error) });
      }
    }
    setProblems(failed);
    setBusy(false);
    if (failed.length > 0) return;
    toast(`Imported ${drafts.map(nameOf).join(", ")}.`, "good");
    onClose();
  }

  return (
    <Dialog
      title="Import sheets"
      wide
      onClose={onClose}
      onSubmit={save}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={busy || drafts.length === 0}>
            {drafts.length > 1 ? `Save all ${drafts.length}` : "Save"}
          </Button>
        </>
      }
    >
      <div class="stack prep-problems" role="alert" ref={alerts}>
        {problems.map(({ source, message }) => (
          <Notice key={source} tone="bad">
            <strong>
              <Name>{source}</Name> was not imported.
            </strong>{" "}
            {message}
          </Notice>
        ))}
      </div>
      <SheetSource onSources={read} busy={busy} compact={drafts.length > 0} ships={isGm} />
      {batches.flatMap((batch) =>
        batch.drafts.map((draft, index) => (
          <DraftPreview
            key={draft.key}
            draft={draft}
            notes={index === 0 ? batch.notes : []}
            candidates={candidates}
            open={draft === drafts[0] && batches.length === 1}
            onChange={(next) => replace(draft.key, next)}
          />
        )),
      )}
    </Dialog>
  );
}
