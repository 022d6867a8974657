import { Tv } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { Page } from "../app/Page";
import { useTable } from "../net/context";
import { Empty } from "../ui";
import { Show } from "./Show";
import "./room.css";

/** The television that the whole room looks at. */
export function RoomScreen() {
  // A GM's key pasted here by mistake would put her secrets before the room.
  const allowed = useTable().seat.value?.audience === "spectator";
  useLayoutEffect(() => {
    document.documentElement.toggleAttribute("data-room", allowed);
    return () => document.documentElement.removeAttribute("data-room");
  }, [allowed]);
  if (allowed) return <Show />;
  return (
    <Page title="Room screen">
      <Empty icon={Tv} title="This is not the room screen's link">
        Its key belongs to a seat at the table, and could show secrets. The GM has the right link on her
        Broadcast page.
      </Empty>
    </Page>
  );
}
