import { Eye } from "lucide-preact";
import { useState } from "preact/hooks";
import { Tally, votesOf } from "../../../audience/Tally";
import { usePoll } from "../../../audience/usePoll";
import { VotersLink, Watching } from "../../../gm/broadcast/Audience";
import { Step } from "../../../gm/desk/Step";
import { useGm } from "../../../gm/table";
import { Button, Name, Notice, Toggle } from "../../../ui";

/** Stands in for the obstacle's step while the audience votes. */
export function PollStep() {
  const { table, gm, send } = useGm();
  const poll = usePoll(table);
  const [hard, setHard] = useState(false);
  if (!poll) return null;
  const { card } = poll.leader;
  const warning = gm.obstacles?.find((offer) => offer.card.id === card.id)?.warning;
  return (
    <>
      <Step icon={Eye} onPress={() => send({ type: "close_poll", hard })}>
        Close the poll
      </Step>
      <div class="row spread">
        <VotersLink />
        <Button size="small" aria-label="Cancel the poll" onClick={() => send({ type: "cancel_poll" })}>
          Cancel
        </Button>
        <Toggle label="Hard" checked={hard} onChange={setHard} />
      </div>
      <div class="stack tight small">
        <Tally poll={poll} />
        <p class="muted">
          {votesOf(poll)}. <Watching /> <Name>{card.name}</Name> would win now
          {poll.tied && ", as it is listed first"}.
        </p>
      </div>
      {warning && <Notice tone="warn">{warning}</Notice>}
    </>
  );
}
