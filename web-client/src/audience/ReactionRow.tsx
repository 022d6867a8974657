import { useState } from "preact/hooks";
import { useTable } from "../net/context";
import { words } from "../ui/format";
import { brief, totalOf, useBursts } from "./bursts";
import { Mark, REACTIONS, type Reaction } from "./Mark";
import "./reactionRow.css";

function ReactionButton({ reaction, heard }: { reaction: Reaction; heard: number }) {
  const table = useTable();
  const [taps, setTaps] = useState(0);
  function react() {
    table.react(reaction);
    setTaps(taps + 1);
  }
  return (
    <button
      type="button"
      aria-label={words(reaction)}
      title={words(reaction)}
      disabled={table.link.value.state === "reconnecting"}
      data-tapped={taps > 0 || undefined}
      onClick={react}
    >
      <Mark key={taps} reaction={reaction} />
      {heard > 0 && (
        <b key={`${heard} heard`} aria-hidden="true">
          {brief(heard)}
        </b>
      )}
    </button>
  );
}

/** A button for each reaction, with how many everyone has sent in the last few seconds. */
export function ReactionRow() {
  const bursts = useBursts(useTable().reactions);
  return (
    <fieldset class="reaction-row" aria-label="React" data-repeats>
      {REACTIONS.map((reaction) => (
        <ReactionButton key={reaction} reaction={reaction} heard={totalOf(bursts, reaction)} />
      ))}
    </fieldset>
  );
}
