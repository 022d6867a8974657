import { Check, Hourglass } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { ChoiceFace } from "../audience/ChoiceFace";
import { type Poll, tieBreakOf } from "../audience/poll";
import { votesOf } from "../audience/Tally";
import { usePoll } from "../audience/usePoll";
import { useTable } from "../net/context";
import { behind } from "./delay";
import { useVote, type Vote } from "./useVote";
import "./ballot.css";

type News = [text: string, tone: "plain" | "good" | "bad"];

function resultNews(poll: Poll, { wanted, counted }: Vote): News {
  const tieBreak = tieBreakOf(poll) ?? "";
  if (wanted !== counted)
    return [`The poll closed before your ${counted ? "change" : "vote"} was confirmed. ${tieBreak}`, "bad"];
  if (counted === poll.leader.card.id) return [`Your choice won. ${tieBreak}`, "good"];
  return [`The poll is closed. ${tieBreak}`, "plain"];
}

function voteNews({ wanted, counted, refusal }: Vote, live: boolean): News {
  if (!wanted) return ["Tap the one that the crew should face.", "plain"];
  if (wanted === counted) return ["Your vote is counted. Tap another to change it.", "good"];
  if (refusal) return [`Not counted. ${refusal}`, "bad"];
  return [
    live ? "Sending your vote…" : "Not counted yet. It is sent as soon as you are back online.",
    "plain",
  ];
}

function Choices({ poll }: { poll: Poll }) {
  const table = useTable();
  const vote = useVote(poll);
  const { delay = 0, audience } = table.seat.value ?? {};
  const barred =
    delay > 0
      ? `This link runs ${behind(delay)}, so it cannot vote. Ask the GM for the live link.`
      : audience !== "spectator" && "Only the audience votes, with the watch link.";
  const [news, tone]: News = poll.closed
    ? resultNews(poll, vote)
    : barred
      ? [barred, "plain"]
      : voteNews(vote, table.link.value.state === "live");
  const counted = delay === 0;
  useLayoutEffect(() => void scrollTo(0, 0), []);
  return (
    <section class="voting" aria-label="The audience's poll">
      <div class="voting-head">
        <h2 aria-live="polite">
          {poll.closed ? (
            <>
              The audience chose <span class="visually-hidden">{poll.leader.card.name}</span>
            </>
          ) : (
            "What comes next?"
          )}
        </h2>
        {(counted || poll.closed) && <p class="figure muted">{votesOf(poll)}</p>}
      </div>
      <p class={`voting-news toned tone-${tone}`} role="status">
        {news}
      </p>
      <div class="voting-choices" style={{ "--choices": poll.choices.length }}>
        {poll.choices.map((choice) => {
          const { id, text } = choice.card;
          const mine = id === vote.counted;
          const sending = !mine && id === vote.wanted && !vote.refusal && !poll.closed;
          const shut = poll.closed || Boolean(barred);
          return (
            <button
              key={id}
              type="button"
              aria-pressed={mine}
              aria-disabled={shut}
              data-won={(poll.closed && choice.ahead) || undefined}
              data-sending={sending || undefined}
              onClick={() => shut || vote.cast(id)}
            >
              <ChoiceFace poll={poll} choice={choice} counted={counted}>
                <span class="choice-text" dir="auto">
                  {text}
                </span>
              </ChoiceFace>
              {(mine || sending) && (
                <span class="voting-mine figure">
                  {mine ? (
                    <Check size="1em" aria-hidden="true" />
                  ) : (
                    <Hourglass size="1em" aria-hidden="true" />
                  )}
                  {mine ? "Your vote" : "Sending"}
                </span>
              )}
            </button>
          );
        })}
      </div>
    </section>
  );
}

/** The poll, to vote in while it is open. */
export function Ballot() {
  const poll = usePoll(useTable());
  return poll && <Choices key={poll.id} poll={poll} />;
}
