import type { Encounter } from "../games/registry";
import type { CardView, PollTally, PollView } from "../net/types";

export interface PollChoice {
  card: CardView;
  votes: number;
  /** Of all votes, from 0 to 1. */
  share: number;
  /** It has won, or has votes and would win now. */
  ahead: boolean;
}

export interface Poll {
  id: number;
  closed: boolean;
  /** In the GM's order, which settles a tie. */
  choices: PollChoice[];
  total: number;
  /** The winner, or what would win if the poll closed now. */
  leader: PollChoice;
  /** Another choice has as many votes as the leader. */
  tied: boolean;
}

export function pollOf(encounter: Encounter | null): PollView | null {
  const polled: { scene?: number; poll?: PollView | null } = encounter ?? {};
  return polled.poll ?? null;
}

/** An open poll is counted by `tally`, unless that is another poll's. A closed one carries its own votes. */
export function readPoll(poll: PollView | null, tally?: Omit<PollTally, "type"> | null): Poll | null {
  if (!poll) return null;
  const counted = new Map(Object.entries(poll.votes ?? (tally?.poll === poll.id ? tally.votes : {})));
  const votes = poll.choices.map(({ id }) => counted.get(id) ?? 0);
  const total = votes.reduce((sum, each) => sum + each, 0);
  const closed = poll.winner !== null;
  const first = closed
    ? poll.choices.findIndex(({ id }) => id === poll.winner)
    : votes.indexOf(Math.max(...votes));
  const choices = poll.choices.map((card, index) => {
    const own = votes[index] ?? 0;
    return { card, votes: own, share: total && own / total, ahead: index === first && (closed || own > 0) };
  });
  const leader = choices[first];
  if (!leader) return null;
  const tied = choices.some((other) => other !== leader && other.votes === leader.votes);
  return { id: poll.id, closed, choices, total, leader, tied };
}

/** Why a closed poll's winner won, where its votes do not say. */
export function tieBreakOf({ closed, total, tied }: Poll): string | null {
  if (!closed || !tied) return null;
  return total === 0 ? "Nobody voted, so the first choice stands." : "A tie goes to the one listed first.";
}
