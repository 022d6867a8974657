import { Eye, LayoutGrid, Shuffle, Vote } from "lucide-preact";
import { useState } from "preact/hooks";
import { Opener } from "../../../gm/controls/Key";
import { CardGist } from "../../../gm/controls/PickCard";
import { Step } from "../../../gm/desk/Step";
import { useGm } from "../../../gm/table";
import type { ObstacleOffer } from "../../../net/types";
import { Button, Dialog, Name, Notice, Toggle } from "../../../ui";
import { AskDialog } from "./AskDialog";
import { ObstacleCards } from "./ObstacleCards";
import { POLL_SIZE } from "./poll";

export function ObstacleStep({ obstacles }: { obstacles: readonly ObstacleOffer[] }) {
  const { gm, send } = useGm();
  const [hard, setHard] = useState(false);
  const planned = obstacles.find((offer) => offer.planned);
  const present = (offer: ObstacleOffer) => send({ ...offer.command, hard });
  const draw = () => send({ type: "draw_obstacle", hard });
  const skip = () => send({ type: "present_obstacle", obstacle: null });
  const hardToggle = <Toggle label="Hard" checked={hard} onChange={setHard} />;

  const deck = (close: () => void) => (
    <Dialog
      title="Choose an obstacle"
      wide
      onClose={close}
      footer={
        <>
          <div class="gm-form-aside">{hardToggle}</div>
          <Button icon={Shuffle} disabled={!gm.can_draw} onClick={draw}>
            Draw at random
          </Button>
        </>
      }
    >
      <ObstacleCards obstacles={obstacles} onPick={present} />
    </Dialog>
  );

  return (
    <>
      {planned ? (
        <>
          <Step icon={Eye} onPress={() => present(planned)}>
            Reveal <Name>{planned.card.name}</Name>
          </Step>
          <p class="gm-narration small">{planned.card.text}</p>
          <CardGist card={planned.card} />
          {planned.warning && <Notice tone="warn">{planned.warning}</Notice>}
        </>
      ) : (
        <Step icon={Shuffle} onPress={draw} disabled={!gm.can_draw}>
          Draw an obstacle
        </Step>
      )}
      {!planned && !gm.can_draw && (
        <Notice tone="warn">Nobody can attempt any obstacle yet. Give the crew their roles first.</Notice>
      )}
      <div class="row spread">
        <Opener size="small" icon={LayoutGrid} shortcut="O" opens={deck}>
          Choose
        </Opener>
        <Button size="small" onClick={skip}>
          No obstacle
        </Button>
        {hardToggle}
      </div>
      {obstacles.length >= POLL_SIZE.least && (
        <Opener
          size="small"
          variant="quiet"
          icon={Vote}
          opens={(close) => <AskDialog obstacles={obstacles} onClose={close} />}
        >
          Ask the audience
        </Opener>
      )}
    </>
  );
}
