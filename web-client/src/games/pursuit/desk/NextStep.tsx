import { ChevronsRight, SkipForward } from "lucide-preact";
import { Key } from "../../../gm/controls/Key";
import { Steady } from "../../../gm/controls/Steady";
import { Step } from "../../../gm/desk/Step";
import { useGm } from "../../../gm/table";
import type { PursuitView } from "../../../net/types";
import { Button, Name } from "../../../ui";
import { Obstacle, waysPast } from "../play/Obstacle";
import { BestPlaced } from "../play/Order";
import { useReroll } from "../play/Reroll";

/** The obstacle to narrate, and whatever the round needs of her. It ends by itself after the last turn. */
export function NextStep({ encounter }: { encounter: PursuitView }) {
  const { gm, offers, send } = useGm();
  const reroll = useReroll(encounter);
  const stranded = offers.turns.filter(({ active, passing }) => passing && !active);
  const due = offers.turns.some(({ active }) => active) ? undefined : stranded[0];
  const suggested = gm.clearing === "suggested";
  const clear = () => send({ type: "clear_obstacle" });
  return (
    <>
      <Obstacle encounter={encounter} />
      <Steady class="stack tight" about={`${encounter.round} ${encounter.cleared} ${gm.prompt}`}>
        <p class="pursuit-ways small">{encounter.obstacle && waysPast(encounter.obstacle)}</p>
        {offers.best_placed && <BestPlaced />}
        {gm.end_round && (
          <Step icon={ChevronsRight} onPress={() => send({ type: "end_round" })}>
            End the round
          </Step>
        )}
        {stranded.map(({ by, name }) => {
          const pass = () => send({ type: "pass", by });
          const label = (
            <>
              Pass for <Name clip>{name}</Name> (−1)
            </>
          );
          return by === due?.by ? (
            <Step key={by} icon={SkipForward} onPress={pass}>
              {label}
            </Step>
          ) : (
            <Button key={by} size="small" icon={SkipForward} onClick={pass}>
              {label}
            </Button>
          );
        })}
        {suggested && (
          <p class="small toned tone-warn">
            The crew has spent {encounter.rounds_here} rounds here. Let it find a way past?
          </p>
        )}
        {gm.clearing && (
          <Key
            size="small"
            variant={suggested ? "primary" : "plain"}
            icon={ChevronsRight}
            shortcut="O"
            onPress={clear}
          >
            Clear the obstacle
          </Key>
        )}
      </Steady>
      {reroll.offer && reroll.card}
      {reroll.dialog}
    </>
  );
}
