import { useState } from "preact/hooks";
import type { SeatRequest } from "../../net/types";
import { Button, count, Dialog, Name, Toggle, toast, toastError } from "../../ui";
import { useGm } from "../table";

interface Props {
  requests: SeatRequest[];
  onClose(): void;
}

/** Lets a returning group in at once. Only those whom the GM has had before her eyes are ticked. */
export function RollCall({ requests, onClose }: Props) {
  const { table, view, isConnected } = useGm();
  const doubt = ({ id, player }: SeatRequest) => {
    if (requests.some((other) => other.player === player && other.id !== id))
      return "Several devices ask for this seat. Tick the one with the right mark.";
    return isConnected(player) ? "Another device is in this seat now, and would lose it." : undefined;
  };
  /** The request that is ticked for each player. */
  const [ticks, setTicks] = useState<Record<string, string | null>>(() =>
    Object.fromEntries(requests.filter((each) => !doubt(each)).map(({ player, id }) => [player, id])),
  );
  const [busy, setBusy] = useState(false);
  const ticked = requests.filter(({ player, id }) => ticks[player] === id);

  async function letIn() {
    setBusy(true);
    const approve = ({ id }: SeatRequest) =>
      table.fetch(`requests/${id}`, { json: { approve: true }, once: "true" });
    const results = await Promise.allSettled(ticked.map(approve));
    const failure = results.find((result) => result.status === "rejected");
    if (failure) toastError(failure.reason);
    else toast(`${count(ticked.length, "player has their seat", "players have their seats")} again.`, "good");
    onClose();
  }

  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" disabled={busy || ticked.length === 0} onClick={letIn}>
        Let {ticked.length} in
      </Button>
    </>
  );
  return (
    <Dialog title="Roll call" onClose={onClose} footer={footer}>
      <p class="muted small">
        {requests.length > 0
          ? "Ask each player for the mark on their screen. Untick anyone whose mark you do not hear."
          : "Nobody is waiting any more."}
      </p>
      <div class="gm-roll-call">
        {requests.map((request) => {
          const { id, player, mark } = request;
          const label = (
            <>
              <b class="figure">{mark}</b> <Name>{view.players[player] ?? ""}</Name>
            </>
          );
          return (
            <Toggle
              key={id}
              label={label}
              hint={doubt(request)}
              checked={ticks[player] === id}
              disabled={busy}
              onChange={(on) => setTicks({ ...ticks, [player]: on ? id : null })}
            />
          );
        })}
      </div>
    </Dialog>
  );
}
