import { History, House, Scale, Settings } from "lucide-preact";
import { useState } from "preact/hooks";
import { href } from "../app/router";
import { theme } from "../app/theme";
import { useTable } from "../net/context";
import type { PlayerView } from "../net/types";
import { Dialog, IconButton, LinkButton, Name, Toggle } from "../ui";
import { setSound, soundOn } from "./cue";

export function Menu({ view }: { view: PlayerView }) {
  const table = useTable();
  const [open, setOpen] = useState(false);
  const setLight = (light: boolean) => {
    theme.value = light ? "light" : "dark";
  };
  return (
    <>
      <IconButton icon={Settings} label="Settings" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={<Name>{view.name}</Name>} onClose={() => setOpen(false)}>
          <p class="muted small">
            You are here as <Name>{view.players[table.seat.value?.player ?? ""] ?? "a player"}</Name>. This
            browser keeps your seat.
          </p>
          <Toggle
            label="Sound"
            hint="A chime and a buzz when it is your move."
            checked={soundOn.value}
            onChange={setSound}
          />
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
