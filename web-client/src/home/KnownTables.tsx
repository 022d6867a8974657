import { Crown, History, Trash2, UserRound } from "lucide-preact";
import { useState } from "preact/hooks";
import { seatsRestored } from "../app/keyring";
import { markOf } from "../app/marks";
import { forgetSeat, type KnownSeat, knownSeats, seatHref } from "../app/seats";
import { Button, Dialog, IconButton, Name, Panel } from "../ui";

const DAY = new Intl.DateTimeFormat("en", { weekday: "short", day: "numeric", month: "short" });

const nameOf = (seat: KnownSeat) => seat.name ?? "Unnamed table";

export function KnownTables() {
  const [leaving, setLeaving] = useState<KnownSeat | null>(null);
  // For its effect: seats that come back from the cookie join the list.
  seatsRestored();
  if (knownSeats.value.length === 0) return null;
  return (
    <Panel title="Your tables" icon={History} tone="good">
      <ul class="home-tables">
        {knownSeats.value.map((seat) => {
          const Icon = seat.screen === "gm" ? Crown : UserRound;
          const mark = markOf(seat, knownSeats.value);
          return (
            <li key={seat.key} class={seat.gone ? "home-gone" : undefined}>
              <a href={seatHref(seat)}>
                <Icon size={20} aria-hidden="true" />
                <span class="grow">
                  <b>
                    <Name clip>{nameOf(seat)}</Name>
                  </b>
                  <span class="muted small">
                    {seat.screen === "gm" ? "GM" : <Name>{seat.playerName ?? "Player"}</Name>}
                    {seat.gone ? " · Deleted" : seat.opened > 0 && ` · ${DAY.format(seat.opened)}`}
                  </span>
                  {mark && <span class="app-mark">{mark}</span>}
                </span>
              </a>
              <IconButton
                icon={Trash2}
                label={`Forget ${nameOf(seat)}`}
                onClick={() => (seat.gone ? forgetSeat(seat.key) : setLeaving(seat))}
              />
            </li>
          );
        })}
      </ul>
      {leaving && <Forget seat={leaving} onClose={() => setLeaving(null)} />}
    </Panel>
  );
}

function Forget({ seat, onClose }: { seat: KnownSeat; onClose(): void }) {
  const mark = markOf(seat, knownSeats.value);
  function forget() {
    onClose();
    forgetSeat(seat.key);
  }
  const footer = (
    <>
      <Button onClick={onClose}>Keep it</Button>
      <Button variant="danger" onClick={forget}>
        Forget
      </Button>
    </>
  );
  return (
    <Dialog title="Forget this table?" onClose={onClose} footer={footer}>
      <p>
        <Name>{nameOf(seat)}</Name>
        {mark && ` (${mark})`} stays on the server, but this browser loses its key.{" "}
        {seat.screen === "gm"
          ? "Unless another device has the GM's key, nobody can run it again."
          : "To get your seat back, enter the table’s code and tap “That’s me”."}
      </p>
    </Dialog>
  );
}
