import { ArrowRight, Hand } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { gmParts } from "../../games/gm";
import { openRollOf } from "../../games/play";
import type { Encounter } from "../../games/registry";
import type { CrewStep, Turn as TurnOffer } from "../../net/types";
import { Turn } from "../../play/Turn";
import { Button, Chips, Name, Panel, percent, Select } from "../../ui";
import { useShortcut } from "../controls/shortcuts";
import { useGm } from "../table";
import type { ActorProps } from "./actor";
import { UpNow } from "./UpNow";

/** More chips than this would push the moves out of sight. */
const MOST_CHIPS = 4;

function bestChance({ moves = [], assist }: TurnOffer): string | undefined {
  if (assist) return "Assist";
  const chances = moves.flatMap(({ barred, odds }) => (barred ? [] : (odds?.chance ?? [])));
  return chances.length > 0 ? percent(Math.max(...chances)) : undefined;
}

interface ActingProps extends ActorProps {
  encounter: Encounter;
  /** Those that she can choose from. */
  turns: TurnOffer[];
  next: TurnOffer | undefined;
  /** Set for one of several crews. */
  ofCrew?: { name: ComponentChildren; step: CrewStep | undefined };
  /** Drawn above the turns. */
  children?: ComponentChildren;
}

/** Anyone's turn, in her hands. */
export function Acting({ encounter, turns, actor, next, onActor, ofCrew, children }: ActingProps) {
  const { offers, send } = useGm();
  const open = openRollOf(encounter, offers, ofCrew?.step?.crew);
  const roller = open ? open.by : actor?.pending && actor.by;
  useShortcut("R", () => {
    if (roller) {
      onActor(roller);
      void send({ type: "roll", by: roller });
    } else if (actor?.assist) void send(actor.assist.command);
  });

  if (open) {
    return (
      <Panel
        class="gm-acting"
        title={
          ofCrew ? (
            <>
              {open.title} to {ofCrew.name}
            </>
          ) : (
            open.title
          )
        }
        tone="bad"
      >
        <Turn by={open.by} />
      </Panel>
    );
  }
  const { TurnRulings } = gmParts(encounter.kind);
  const seating = turns.some((turn) => turn.roles?.length);
  const choices = turns.filter(
    (turn) => turn.active || turn.resolve || turn.assist || turn === actor || seating,
  );
  const select = actor && choices.length > MOST_CHIPS && (
    <Select
      label="Act for"
      hideLabel
      options={choices.map(({ by, name, assist }) => ({
        value: by,
        label: assist ? `${name} (assist)` : name,
      }))}
      value={actor.by}
      onChange={onActor}
    />
  );
  const chips = choices.map((turn) => ({
    value: turn.by,
    label: <Name clip>{turn.name}</Name>,
    detail: bestChance(turn),
  }));
  return (
    <Panel
      class="gm-acting"
      title={ofCrew?.name ?? "Act for"}
      icon={Hand}
      tone={actor ? "accent" : "plain"}
      actions={select}
    >
      {children}
      {!actor && !seating && <UpNow encounter={encounter} turns={choices} onActor={onActor} />}
      {!select && (actor || seating) && (
        <Chips label="Act for" hideLabel options={chips} value={actor?.by} onPick={onActor} />
      )}
      {!actor && choices.length === 0 && ofCrew?.step?.passing && (
        <p class="muted small">{ofCrew.step.prompt}</p>
      )}
      {!actor && (choices.length > 0 || !ofCrew) && (
        <p class="muted small">
          {seating
            ? "Tap a name to change their role. Players can change their own."
            : "Tap a name to take that turn, or to type in real dice."}
        </p>
      )}
      {actor && !actor.active && !actor.assist && <p class="muted small">{actor.prompt}</p>}
      {actor && (
        // A turn that she has begun stays in front of her, through to its offer of Resolve.
        <div onClickCapture={() => actor.active && onActor(actor.by)}>
          <Turn
            key={actor.by}
            by={actor.by}
            afterMoves={TurnRulings && <TurnRulings encounter={encounter} turn={actor} />}
          />
        </div>
      )}
      {actor && !actor.active && next && (
        <Button size="small" icon={ArrowRight} onClick={() => onActor(next.by)}>
          On to <Name clip>{next.name}</Name>
        </Button>
      )}
    </Panel>
  );
}
