import { History, House, Scale, Settings, UserRound } from "lucide-preact";
import { useState } from "preact/hooks";
import { keepsNothing } from "../app/keyring";
import { useOwnLink } from "../app/OwnLink";
import { href } from "../app/router";
import { seatHref, seatsAt } from "../app/seats";
import { TableMark } from "../app/TableMark";
import { theme } from "../app/theme";
import { useTable } from "../net/context";
import type { PlayerView } from "../net/types";
import { CopyButton, Dialog, IconButton, LinkButton, Name, Toggle } from "../ui";
import { setSound, soundOn } from "./cue";
import { waitsForRoom } from "./Suspense";

export function Menu({ view }: { view: PlayerView }) {
  const table = useTable();
  const [open, setOpen] = useState(false);
  const link = useOwnLink();
  const others = seatsAt(table.table, "play").filter(({ key }) => key !== table.key);
  const setLight = (light: boolean) => {
    theme.value = light ? "light" : "dark";
  };
  return (
    <>
      <IconButton icon={Settings} label="Settings" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={<Name>{view.name}</Name>} onClose={() => setOpen(false)}>
          <TableMark />
          <p class="muted small">
            You are here as <Name>{view.players[table.seat.value?.player ?? ""] ?? "a player"}</Name>.{" "}
            {keepsNothing.value
              ? "This browser cannot keep your seat: save your link."
              : "This browser keeps your seat."}
          </p>
          {keepsNothing.value && <CopyButton text={link}>Copy my link</CopyButton>}
          {others.map((seat) => (
            <LinkButton key={seat.key} href={seatHref(seat)} icon={UserRound}>
              <Name clip>{`Switch to ${seat.playerName ?? "the other seat"}`}</Name>
            </LinkButton>
          ))}
          <Toggle
            label="Sound"
            hint="A chime and a buzz when it is your move."
            checked={soundOn.value}
            onChange={setSound}
          />
          {table.roomScreen.value && (
            <Toggle
              label="Wait for the big screen"
              hint="A roll shows here when its die lands there, about a second later."
              checked={waitsForRoom.value}
              onChange={(waits) => {
                waitsForRoom.value = waits;
              }}
            />
          )}
          <Toggle
            label="Light theme"
            hint="For daylight."
            checked={theme.value === "light"}
            onChange={setLight}
          />
          <LinkButton href={href(["history", table.table])} icon={History}>
            Past scenes
          </LinkButton>
          <div class="columns">
            <LinkButton size="small" href="#/" icon={House}>
              All tables
            </LinkButton>
            <LinkButton size="small" href="#/legal" icon={Scale}>
              Legal notices
            </LinkButton>
          </div>
        </Dialog>
      )}
    </>
  );
}
