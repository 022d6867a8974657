import { PollSummary } from "../audience/Tally";
import { usePoll } from "../audience/usePoll";
import { useTable } from "../net/context";

export function Polled() {
  const poll = usePoll(useTable());
  return poll && <PollSummary poll={poll} />;
}
