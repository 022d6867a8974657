import type { Signal } from "@preact/signals";
import { nanoid } from "nanoid";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Poll } from "../audience/poll";
import { useTable } from "../net/context";
import { stored } from "../net/stored";
import type { Voted } from "../net/types";

/** The latest, by table. */
type Choices = Record<string, Pick<Voted, "poll" | "choice">>;

const voter = stored("voter", "");
// Kept apart, so that an answer in one tab cannot overwrite a newer tap in another.
const tapped = stored<Choices>("votes.tapped", {});
const confirmed = stored<Choices>("votes.confirmed", {});

export interface Vote {
  wanted: string | null;
  counted: string | null;
  refusal: string | null;
  cast(choice: string): void;
}

/** This browser's vote, which all its tabs share. It is sent again whenever the table may not have it. */
export function useVote(poll: Poll): Vote {
  const table = useTable();
  const [taps, setTaps] = useState(0);
  const choiceOf = (vote: Choices[string] | null | undefined) =>
    vote?.poll === poll.id && poll.choices.some(({ card }) => card.id === vote.choice) ? vote.choice : null;
  function keep(choices: Signal<Choices>, choice: string) {
    choices.value = { ...choices.value, [table.table]: { poll: poll.id, choice } };
  }
  const wanted = choiceOf(tapped.value[table.table]);
  const live = table.link.value.state === "live";
  const voted = table.voted.value;
  // An answer from before an undo reopened the poll proves nothing.
  const outdated = useRef(voted);
  if (poll.closed) outdated.current = voted;

  useLayoutEffect(() => {
    if (wanted && live && !poll.closed) table.vote(voter.value, wanted);
  }, [wanted, live, poll.closed, taps]);
  useLayoutEffect(() => {
    if (voted && choiceOf(voted)) keep(confirmed, voted.choice);
  }, [voted]);

  return {
    wanted,
    counted: choiceOf(poll.closed ? confirmed.value[table.table] : voted === outdated.current ? null : voted),
    refusal: (wanted && table.voteRefusal.value?.message) ?? null,
    cast(choice) {
      voter.value ||= nanoid();
      keep(tapped, choice);
      setTaps(taps + 1);
    },
  };
}
