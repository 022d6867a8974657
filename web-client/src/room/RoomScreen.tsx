import { useLayoutEffect } from "preact/hooks";
import { useTable, useView } from "../net/context";
import { Finale } from "./finale/Finale";
import { Lobby } from "./lobby/Lobby";
import { TitleCard } from "./title/TitleCard";
import "./room.css";

/** The television that the whole room looks at. */
export function RoomScreen() {
  const view = useView();
  useLayoutEffect(() => {
    document.documentElement.dataset.room = "";
    return () => document.documentElement.removeAttribute("data-room");
  }, []);
  // A GM's key pasted here by mistake would put her secrets before the room.
  if (useTable().seat.value?.audience !== "spectator" || !("playback" in view)) return null;
  const beat = !view.encounter ? "lobby" : view.encounter.outcome ? "finale" : "title";
  const Beat = { lobby: Lobby, title: TitleCard, finale: Finale }[beat];
  return (
    <main class="room" data-theme="dark" data-beat={beat}>
      <div class="room-beat">
        <Beat view={view} />
      </div>
    </main>
  );
}
