import { Smartphone } from "lucide-preact";
import { useLoad } from "../../net/loading";
import type { Handover as HandoverCode } from "../../net/types";
import { Dialog, Name } from "../../ui";
import { type KeyProps, Opener } from "../controls/Key";
import { LoadState } from "../controls/LoadState";
import { useGm } from "../table";
import { CodeCard } from "./JoinCard";

function HandoverDialog({ player, onClose }: { player: string; onClose(): void }) {
  const { table, view } = useGm();
  const handover = useLoad(
    (signal) => table.request<HandoverCode>(`players/${player}/handover`, { method: "POST", signal }),
    [player],
  );
  const title = (
    <>
      Hand over the seat of <Name>{view.players[player] ?? ""}</Name>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose}>
      {handover.data ? (
        <>
          <CodeCard code={handover.data.code} label="hand-over code" />
          <p class="muted small">
            The new device gets the seat just as it is. The code works once, until{" "}
            {new Date(handover.data.expires_at).toLocaleTimeString([], { timeStyle: "short" })}.
          </p>
        </>
      ) : (
        <LoadState of={handover} />
      )}
    </Dialog>
  );
}

export function Handover({ player, ...key }: KeyProps & { player: string }) {
  return (
    <Opener
      icon={Smartphone}
      {...key}
      opens={(close) => <HandoverDialog player={player} onClose={close} />}
    />
  );
}
