import { useEffect, useRef, useState } from "preact/hooks";
import { canShare, rulesOfFile } from "../games/play";
import { request } from "../net/api";
import { useTable, useView } from "../net/context";
import type { Character, Command, Enemy, Sheets, SheetView, Ship, Vehicle } from "../net/types";
import { Button, Dialog, messageOf, Name, Notice, toast } from "../ui";
import { DraftPreview } from "./DraftPreview";
import {
  added,
  type Batch,
  type Draft,
  draftsOf,
  handleOf,
  type Plan,
  plansOf,
  type Reading,
  revised,
  type Thing,
} from "./drafts";
import { type Edits, editsBetween } from "./edits";
import { SheetSource, type Source } from "./SheetSource";
import "./prep.css";

const SHELVES = { ship: "ships", enemy: "enemies", vehicle: "vehicles" } as const;

interface SheetImportProps {
  /** What a ship is taken for, until the GM says otherwise. */
  side?: "crew" | "enemy";
  /** The character to update when the file matches none. */
  character?: string;
  onClose(): void;
  onCharacter?(id: string): void;
  onShip?(ship: Ship): void;
  onEnemy?(enemy: Enemy): void;
  onVehicle?(vehicle: Vehicle): void;
}

function isForeign({ kind, stated }: Reading, held: Thing): boolean {
  return kind === "character" && !canShare(held as Character, rulesOfFile(Object.keys(stated)));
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
  const { ships = [], enemies = [], vehicles = [] } = isGm ? view.library : {};
  const candidates = everyone.filter(({ player }) => isGm || player === me || player === null);
  const own = { character: candidates, ship: ships, enemy: enemies, vehicle: vehicles };
  const drafts = batches.flatMap((batch) => batch.drafts);
  const characterIds = everyone.map(({ id }) => id);
  const plans = plansOf(drafts, { own, characterIds, expected: props.character, isForeign });

  async function read(sources: Source[]): Promise<boolean> {
    setBusy(true);
    const failed = [];
    for (const { name, body } of sources) {
      try {
        const sheets = await request<Sheets>(`api/sheets?filename=${encodeURIComponent(name)}`, { body });
        const found = draftsOf(sheets, name, side === "crew" ? "ship" : "enemy");
        const usable = found.filter((draft) => isGm || draft.kind === "character");
        if (usable.length === 0) {
          throw new Error(`This is a ${found[0]?.kind}. Send it to your GM, who can import it.`);
        }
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

  async function storeCharacter(after: Character, before?: SheetView) {
    if (!before) return send({ type: "save_character", character: after });
    if (!isGm && before.player === null) await send({ type: "claim_character", character: before.id });
    const edits: Edits<Character> = editsBetween<Character>(before, after);
    // Left out, the points would follow a new maximum, and differ from the preview.
    if (edits.max_resolve !== undefined) edits.resolve = after.resolve;
    if (edits.max_luck !== undefined) edits.luck = after.luck;
    await send({ type: "edit_character", character: before.id, ...edits });
  }

  async function store({ draft: { kind }, before, after, clashes }: Plan) {
    if (clashes)
      throw new Error(`You have another ${kind} of that name. Rename this one, or import it as an update.`);
    if (kind === "character") await storeCharacter(after as Character, before as SheetView | undefined);
    else await send({ type: "save_content", [SHELVES[kind]]: [after] });
    if (before && handleOf(before) !== handleOf(after)) {
      await send({ type: "remove_content", key: `${kind}:${handleOf(before)}` });
    }
    if (kind === "character") onCharacter?.(handleOf(after));
    else if (kind === "ship") onShip?.(after);
    else if (kind === "enemy") onEnemy?.(after as Enemy);
    else onVehicle?.(after as Vehicle);
  }

  function replace(key: string, next: Draft | null) {
    setBatches((last) => revised(last, (draft) => (draft.key === key ? next : draft)));
  }

  async function save() {
    if (busy || drafts.length === 0) return;
    setBusy(true);
    const failed = [];
    for (const plan of plans) {
      try {
        await store(plan);
        replace(plan.draft.key, null);
      } catch (error) {
        failed.push({ source: plan.after.name, message: messageOf(error) });
      }
    }
    setProblems(failed);
    setBusy(false);
    if (failed.length > 0) return;
    toast(`Imported ${plans.map(({ after }) => after.name).join(", ")}.`, "good");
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
      {plans.map((plan, index) => (
        <DraftPreview
          key={plan.draft.key}
          plan={plan}
          notes={batches.find((batch) => batch.drafts[0] === plan.draft)?.notes ?? []}
          candidates={own[plan.draft.kind]}
          open={index === 0 && batches.length === 1}
          onChange={(next) => replace(plan.draft.key, next)}
        />
      ))}
    </Dialog>
  );
}
