import type { ComponentChildren } from "preact";
import { Drawing } from "../scene/art/Drawing";
import { emblemOf } from "../scene/art/emblems";
import { Name } from "../ui/Name";
import type { Poll, PollChoice } from "./poll";
import { Score } from "./Tally";
import "./choiceFace.css";

interface ChoiceFaceProps {
  poll: Poll;
  choice: PollChoice;
  /** False where no tally arrives. */
  counted: boolean;
  /** Stands under the name. */
  children?: ComponentChildren;
}

/** A choice's name and votes over its drawing. It is dark in either theme, as the drawings are. */
export function ChoiceFace({ poll, choice, counted, children }: ChoiceFaceProps) {
  const { card, ahead, share } = choice;
  const Emblem = emblemOf(card);
  return (
    <span
      class="choice"
      data-theme="dark"
      data-result={poll.closed ? (ahead ? "won" : "lost") : undefined}
      style={{ "--share": share }}
    >
      <span class="choice-art">
        <Drawing card={card}>
          <Emblem aria-hidden="true" />
        </Drawing>
      </span>
      <span class="choice-words">
        <span class="choice-name figure">
          <Name>{card.name}</Name>
        </span>{" "}
        {children}
      </span>{" "}
      {(counted || poll.closed) && <Score poll={poll} choice={choice} class="choice-votes" />}
    </span>
  );
}
