import { Crown } from "lucide-preact";
import { Name, Names } from "../ui/Name";
import { type Poll, type PollChoice, tieBreakOf } from "./poll";
import "./tally.css";

export function votesOf({ total }: Pick<Poll, "total">): string {
  return total === 0 ? "No votes" : `${total.toLocaleString("en")} ${total === 1 ? "vote" : "votes"}`;
}

/** A choice's votes, with a crown if it is ahead. Rounded percentages would not always add up. */
export function Score({ poll, choice, class: extra }: { poll: Poll; choice: PollChoice; class: string }) {
  return (
    <span class={`figure ${extra}`}>
      {choice.ahead && (
        <Crown class="poll-lead" size="1em" role="img" aria-label={poll.closed ? "Winner" : "Ahead"} />
      )}
      {choice.votes.toLocaleString("en")}
      <span class="visually-hidden">{choice.votes === 1 ? " vote" : " votes"}</span>
    </span>
  );
}

/** A low bar for each choice. */
export function Tally({ poll }: { poll: Poll }) {
  return (
    <ol class="poll-tally" aria-label="Votes">
      {poll.choices.map((choice) => (
        <li key={choice.card.id} data-ahead={choice.ahead || undefined} style={{ "--share": choice.share }}>
          <Name clip>{choice.card.name}</Name> <Score poll={poll} choice={choice} class="poll-tally-count" />
        </li>
      ))}
    </ol>
  );
}

/** A poll with nothing to tap: how it stands, or how it ended. In a replay, an open one has no count. */
export function PollSummary({ poll, counted = true }: { poll: Poll; counted?: boolean }) {
  const tieBreak = tieBreakOf(poll);
  return (
    <section class="poll-summary" aria-label="The audience's poll">
      <p>
        <b>{poll.closed ? "The audience chose" : "The audience is choosing"}</b>{" "}
        {(counted || poll.closed) && <span class="muted">{votesOf(poll)}</span>}
      </p>
      {counted || poll.closed ? (
        <Tally poll={poll} />
      ) : (
        <div>
          <Names names={poll.choices.map(({ card }) => card.name)} />
        </div>
      )}
      {tieBreak && <p class="muted">{tieBreak}</p>}
    </section>
  );
}
