import { ArrowRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type OwnTurnProps, openRollOf, playParts } from "../games/play";
import type { Encounter } from "../games/registry";
import { useTable, useView } from "../net/context";
import { asCrew } from "../scene/crews";
import { Button, lazy, Name, Notice } from "../ui";
import { Declared } from "./Declared";
import { BarredMoves, Moves } from "./Moves";
import { Roles, Station } from "./Roles";
import { useSettling } from "./settling";
import "./turn.css";

const AskedTurn = lazy(() => import("./AskedTurn").then((module) => module.AskedTurn));
const MoreMoves = lazy(() => import("./MoreMoves").then((module) => module.MoreMoves));

type TurnProps = { by: string } & Pick<OwnTurnProps<Encounter>, "afterMoves" | "children">;

/** Everything that a character, an opponent or the roller of an open roll can do now. */
export function Turn({ by, afterMoves, children }: TurnProps) {
  const offers = useTable().offers.value;
  const { encounter } = useView();
  const turn = offers?.turns.find((offered) => offered.by === by);
  if (encounter && turn) {
    const { OwnTurn: Controls = Choices } = playParts(encounter.kind);
    const played = asCrew(encounter, turn.crew);
    const controls = (whole: typeof turn) => (
      <Controls key={by} encounter={played} turn={whole} afterMoves={afterMoves}>
        {children}
      </Controls>
    );
    if (!turn.brief) return controls(turn);
    return (
      <AskedTurn key={`${by} ${played.scene} ${played.round} ${played.phase}`} brief={turn}>
        {controls}
      </AskedTurn>
    );
  }
  const roll = openRollOf(encounter, offers, by);
  return roll?.by === by ? <Step name={`open roll ${by}`}>{roll.controls}</Step> : null;
}

function Choices({ encounter, turn, afterMoves, children }: OwnTurnProps<Encounter>) {
  const { by, roles = [], moves = [], more = 0, pending, resolve, assist } = turn;
  const { actsTogether, TurnTop, TurnBottom } = playParts(encounter.kind);
  const isGm = useTable().seat.value?.audience === "gm";
  const [browsing, setBrowsing] = useState(false);
  const others = more > 0 || moves.some((move) => !move.barred && move.card.id !== pending?.card.id);
  const declared = pending && !(browsing && others) ? pending : null;
  const rivalled = !actsTogether && turn.side === "crew" && moves.some((move) => !move.barred);
  const standing = rivalled && encounter.declarations.find((declaration) => declaration.by !== by);
  // A player's role carries over, so the others stay out from under the thumb until asked for.
  const held = browsing || isGm ? undefined : roles.find(({ role }) => role === encounter.roles[by]);

  useLayoutEffect(() => setBrowsing(false), [Boolean(pending), encounter.phase, encounter.roles[by]]);

  const name = `${encounter.phase} ${Boolean(declared)} ${Boolean(resolve)} ${Boolean(assist)} ${Boolean(held)}`;
  if (declared) {
    return (
      <Step name={name}>
        <Declared
          encounter={encounter}
          by={by}
          pending={declared}
          onBack={others ? () => setBrowsing(true) : undefined}
        >
          {TurnBottom && <TurnBottom turn={turn} />}
        </Declared>
      </Step>
    );
  }
  return (
    <Step name={name}>
      {held && <Station offer={held} onChange={() => setBrowsing(true)} />}
      {!held && roles.length > 0 && (
        <Roles
          encounter={encounter}
          by={by}
          roles={roles}
          onKeep={isGm ? undefined : () => setBrowsing(false)}
        />
      )}
      {TurnTop && <TurnTop encounter={encounter} turn={turn} />}
      {standing && (
        <Notice>
          <Name>{standing.name}</Name> is about to roll {standing.card}. Another move would replace it.
        </Notice>
      )}
      {moves.length > 0 && <Moves encounter={encounter} turn={turn} onDeclared={() => setBrowsing(false)} />}
      {more > 0 && <MoreMoves encounter={encounter} turn={turn} onDeclared={() => setBrowsing(false)} />}
      {moves.length > 0 && afterMoves}
      {pending && (
        <Button variant="quiet" icon={ArrowRight} onClick={() => setBrowsing(false)}>
          Keep {pending.card.name}
        </Button>
      )}
      {TurnBottom && <TurnBottom turn={turn} />}
      {turn.active && <BarredMoves moves={moves} />}
      {children}
      {!turn.active && <BarredMoves moves={moves} />}
    </Step>
  );
}

/** When `name` changes, new controls stand where the old ones were. They take over the dropped focus. */
export function Step({ name, children }: { name: string; children: ComponentChildren }) {
  const root = useRef<HTMLDivElement>(null);
  const used = useRef(false);
  const settling = useSettling(name);

  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return;
    if (used.current && document.activeElement === document.body) {
      (element.querySelector<HTMLElement>("[data-first]") ?? element).focus({ preventScroll: true });
    }
  }, [name]);

  function noteUse() {
    used.current = true;
  }

  return (
    <div ref={root} class={`play-turn ${settling}`} tabIndex={-1} onKeyDownCapture={noteUse}>
      {children}
    </div>
  );
}
