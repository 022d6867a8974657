import { Vote } from "lucide-preact";
import { useState } from "preact/hooks";
import { VotersLink, Watching } from "../../../gm/broadcast/Audience";
import { useGm } from "../../../gm/table";
import type { ObstacleOffer } from "../../../net/types";
import { Button, Dialog, Names, toast } from "../../../ui";
import { ObstacleCards } from "./ObstacleCards";
import { POLL_SIZE, suggestedChoices } from "./poll";
import "./poll.css";

export function AskDialog({ obstacles, onClose }: { obstacles: readonly ObstacleOffer[]; onClose(): void }) {
  const { send } = useGm();
  const [suggested] = useState(() => suggestedChoices(obstacles));
  const [ids, setIds] = useState(suggested);
  const offersOf = (wanted: string[]) =>
    wanted.flatMap((id) => obstacles.filter(({ card }) => card.id === id));
  const cards = offersOf(ids).map(({ card }) => card);
  const picked = cards.map(({ id }) => id);
  const enough = picked.length >= POLL_SIZE.least;

  function toggle({ card: { id } }: ObstacleOffer) {
    if (picked.includes(id)) setIds(picked.filter((other) => other !== id));
    else if (picked.length < POLL_SIZE.most) setIds([...picked, id]);
    else toast("A poll has at most four choices. Take one off first.");
  }

  return (
    <Dialog
      title="Ask the audience"
      wide
      onClose={onClose}
      footer={
        <>
          <p class="gm-poll-picks small" role="status">
            {enough ? <Names names={cards.map(({ name }) => name)} /> : "Pick at least two."}
          </p>
          <Button
            variant="primary"
            icon={Vote}
            disabled={!enough}
            onClick={() => send({ type: "open_poll", obstacles: picked })}
          >
            Open the poll
          </Button>
        </>
      }
    >
      <div class="row spread">
        <p class="muted small">Pick two to four. Your first pick wins a tie.</p>
        <div class="row small">
          <span class="muted">
            <Watching />
          </span>
          <VotersLink />
        </div>
      </div>
      <ObstacleCards
        obstacles={[...offersOf(suggested), ...obstacles.filter(({ card }) => !suggested.includes(card.id))]}
        picked={picked}
        onPick={toggle}
      />
    </Dialog>
  );
}
