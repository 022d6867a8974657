import { ChevronsRight, Repeat, SkipForward } from "lucide-preact";
import { Key } from "../../../gm/controls/Key";
import { Steady } from "../../../gm/controls/Steady";
import { useShortcut } from "../../../gm/controls/shortcuts";
import { Step } from "../../../gm/desk/Step";
import { useGm } from "../../../gm/table";
import type { PursuitView } from "../../../net/types";
import { Button, Name } from "../../../ui";
import { Order } from "../play/Order";
import { useReroll } from "../play/Reroll";

/** When it is `due` it is the bright button, and takes the next step's key too. */
function Clear({ due }: { due: boolean }) {
  const { send } = useGm();
  const clear = () => send({ type: "clear_obstacle" });
  useShortcut(due ? "N" : undefined, clear);
  return (
    <Key size="small" variant={due ? "primary" : "plain"} icon={ChevronsRight} shortcut="O" onPress={clear}>
      Clear the obstacle
    </Key>
  );
}

/** Whatever the round needs of her. It ends by itself after the last turn. */
export function NextStep({ encounter }: { encounter: PursuitView }) {
  const { gm, offers, send } = useGm();
  const reroll = useReroll(encounter);
  const stranded = offers.turns.filter(({ active, passing }) => passing && !active);
  const due = offers.turns.some(({ active }) => active) ? undefined : stranded[0];
  const suggested = gm.clearing === "suggested";
  return (
    <>
      <Steady
        class="stack tight"
        about={`${encounter.round} ${encounter.cleared} ${stranded.length} ${due?.by}`}
      >
        {offers.best_placed ? (
          <Order encounter={encounter} />
        ) : (
          <p class="gm-prompt" aria-hidden="true">
            {gm.prompt}
          </p>
        )}
        {gm.end_round && (
          <Step icon={ChevronsRight} onPress={() => send({ type: "end_round" })}>
            End the round
          </Step>
        )}
        {stranded.map(({ by, name }) => {
          const pass = () => send({ type: "pass", by });
          const label = (
            <span class="pass-for">
              Pass for <Name clip>{name}</Name> (−1)
            </span>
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
            {encounter.rounds_here} rounds at this obstacle: time to let the crew past?
          </p>
        )}
        <div class="round-rulings">
          <Clear due={suggested && !due && !gm.end_round} />
          <Button
            size="small"
            icon={Repeat}
            disabled={!reroll.ask}
            title="The latest roll, for a Hero Point"
            aria-haspopup="dialog"
            onClick={reroll.ask}
          >
            Reroll
          </Button>
        </div>
      </Steady>
      {reroll.dialog}
    </>
  );
}
