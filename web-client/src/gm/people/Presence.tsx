import { Eye, Wifi } from "lucide-preact";
import { count, Explain } from "../../ui";
import { useGm } from "../table";
import { Players } from "./Players";

/** How many players are connected, and on a tap who. */
export function Presence() {
  const { table, view, isConnected } = useGm();
  const players = Object.keys(view.players);
  const connected = players.filter(isConnected).length;
  const spectators = table.presence.value?.spectators ?? 0;
  if (players.length + spectators === 0) return null;
  const details = (
    <>
      <Players />
      <p class="muted small">{count(spectators, "screen is", "screens are")} watching.</p>
    </>
  );
  return (
    <Explain
      class={`gm-presence tone-${connected < players.length ? "warn" : "plain"}`}
      title="Who is connected"
      text={details}
    >
      <Wifi size={15} aria-hidden="true" />
      {connected}/{players.length} <span class="gm-presence-word">connected</span>
      {spectators > 0 && (
        <>
          <Eye size={15} aria-hidden="true" />
          {spectators} <span class="visually-hidden">watching</span>
        </>
      )}
    </Explain>
  );
}
