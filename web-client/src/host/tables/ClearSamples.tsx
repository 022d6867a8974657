import { useState } from "preact/hooks";
import { forgetTable } from "../../app/seats";
import type { SamplesCleared, TableSummary } from "../../net/types";
import { count, Toggle, toast } from "../../ui";
import { DangerDialog } from "../../ui/DangerDialog";
import { hostRequest } from "../key";
import { factsOf } from "./naming";

/** Whoever was playing one this lately may only have stepped away. */
const RECENT_MS = 3_600_000;

interface Props {
  /** As they were when the dialog opened. The server keeps any that has changed since. */
  shown: TableSummary[];
  onClose(): void;
  onCleared(): Promise<void>;
}

export function ClearSamples({ shown, onClose, onCleared }: Props) {
  const [old] = useState(() => shown.filter(({ played_at }) => Date.now() - played_at > RECENT_MS));
  const [ticked, setTicked] = useState(old);

  async function clear() {
    const entries = Object.fromEntries(ticked.map(({ table, entries }) => [table, entries]));
    const { deleted, kept } = await hostRequest<SamplesCleared>("samples/clear", { json: { entries } });
    deleted.forEach(forgetTable);
    await onCleared();
    onClose();
    const spared =
      kept.length > 0 ? ` Kept ${kept.length} that somebody has opened or changed meanwhile.` : "";
    toast(`Deleted ${count(ticked.length - kept.length, "sample")}.${spared}`, spared ? "warn" : "good");
  }

  return (
    <DangerDialog
      title="Clear out old samples?"
      verb={`Delete ${count(ticked.length, "sample")}`}
      disabled={ticked.length === 0}
      onClose={onClose}
      onConfirm={clear}
    >
      <p class="small">
        These came from “Try a sample”. Nobody has renamed them, added or written anything, or brought a
        second player, and nobody has them open.
        {old.length < shown.length && " Those played in the last hour stay unless you choose them."}
      </p>
      {shown.length > 2 && (
        <Toggle
          label={<b>All {shown.length}</b>}
          checked={ticked.length === shown.length}
          onChange={(all) => setTicked(all ? shown : [])}
        />
      )}
      <ul>
        {shown.map((sample) => (
          <li key={sample.table}>
            <Toggle
              label={sample.name}
              hint={factsOf(sample)}
              checked={ticked.includes(sample)}
              onChange={(on) =>
                setTicked(on ? [...ticked, sample] : ticked.filter((other) => other !== sample))
              }
            />
          </li>
        ))}
      </ul>
    </DangerDialog>
  );
}
