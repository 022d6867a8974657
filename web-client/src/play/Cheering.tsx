import { PartyPopper, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { IconButton, lazy } from "../ui";
import "./cheering.css";

const ReactionRow = lazy(
  () => import("../audience/ReactionRow").then((module) => module.ReactionRow),
  () => null,
);

/** Stands at the end of the tabs, and opens over them, so that it covers nothing of a turn. */
export function Cheering() {
  const [open, setOpen] = useState(false);
  return (
    <div class={open ? "play-cheering play-cheering-open" : "play-cheering"}>
      {open && <ReactionRow />}
      <IconButton
        icon={open ? X : PartyPopper}
        label="Reactions"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      />
    </div>
  );
}
