import { SkipForward, SlidersHorizontal } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useFormSend, useTable } from "../../../net/context";
import type { Pass, Pending, PursuitView } from "../../../net/types";
import { Adjust, useDeclaration } from "../../../play/Declared";
import { Description } from "../../../play/Description";
import { Roller } from "../../../play/Roller";
import { Step } from "../../../play/Turn";
import { Button, Dialog, IconButton } from "../../../ui";
import type { OwnTurnProps } from "../../play";
import { Approaches } from "./Approaches";
import { Obstacle } from "./Obstacle";
import { Order } from "./Order";
import { useReroll } from "./Reroll";

export { LastWord } from "./Reroll";

/** How far down its page an element is. News that comes or goes above it changes that. */
function usePlace() {
  const mark = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState<number>();
  useLayoutEffect(() => setTop(mark.current?.offsetTop));
  return { mark, top };
}

function PassDialog({ command, points, onClose }: { command: Pass; points: number; onClose(): void }) {
  const send = useFormSend();
  const footer = (
    <>
      <Button onClick={onClose}>Keep my turn</Button>
      <Button variant="danger" onClick={() => send(command).then(onClose)}>
        Pass
      </Button>
    </>
  );
  return (
    <Dialog title="Pass your turn?" onClose={onClose} footer={footer}>
      <p>
        A pass costs the crew 1 Chase Point{points === 0 && ", if it has any"}. A roll costs one only on a
        critical failure.
      </p>
    </Dialog>
  );
}

function Declaration({ by, pending }: { by: string; pending: Pending }) {
  const { command, odds } = pending;
  const { change, description, roll } = useDeclaration(by, command);
  const [adjusting, setAdjusting] = useState(false);
  if (!command || !odds) return null;
  return (
    <>
      <div class="approach-details">
        <Description {...description} />
        <IconButton icon={SlidersHorizontal} label="Modifier" onClick={() => setAdjusting(true)} />
      </div>
      <div class="play-dock">
        <Roller by={by} dice={odds.dice} onRoll={roll} />
      </div>
      {adjusting && (
        <Adjust
          pending={pending}
          command={command}
          canBeHard={false}
          onChange={change}
          onClose={() => setAdjusting(false)}
        />
      )}
    </>
  );
}

/** A character's turn. The GM's desk has the obstacle, the order and the reroll elsewhere. */
export function Turn({ encounter, turn, afterMoves, children }: OwnTurnProps<PursuitView>) {
  const { by, active, pending, passing } = turn;
  const { seat, offers } = useTable();
  const onPhone = seat.value?.audience !== "gm";
  const held = (character: string | undefined) => offers.value?.turns.some((own) => own.by === character);
  const reroll = useReroll(encounter);
  const [asking, setAsking] = useState<Pass | null>(null);
  const { mark, top } = usePlace();
  const ownRoll = onPhone && held(encounter.last_check?.by) && reroll.card;
  // The offer lasts only until someone else acts, so it must not be out of sight.
  const docked = onPhone && active && !pending && reroll.ask;
  const ways = turn.moves?.map(({ card }) => card.id);
  const name = [encounter.round, encounter.cleared, ways, Boolean(pending), Boolean(ownRoll), top].join();
  return (
    <Step name={name}>
      <div ref={mark} class="approach-turn">
        {onPhone && encounter.obstacle && <Obstacle obstacle={encounter.obstacle} />}
        {onPhone && <Order encounter={encounter} me={by} />}
        {active ? <Approaches turn={turn} /> : ownRoll}
        {(afterMoves || (onPhone && active)) && (
          <div class="approach-else">
            {afterMoves}
            {onPhone && active && passing && (
              <Button
                size="small"
                icon={SkipForward}
                aria-haspopup="dialog"
                onClick={() => setAsking(passing)}
              >
                Pass (−1)
              </Button>
            )}
          </div>
        )}
        {active && !docked && ownRoll}
        {pending ? <Declaration by={by} pending={pending} /> : children}
        {docked && <div class="play-dock">{ownRoll}</div>}
      </div>
      {reroll.dialog}
      {asking && <PassDialog command={asking} points={encounter.points} onClose={() => setAsking(null)} />}
    </Step>
  );
}
