import { ArrowRight, Hand } from "lucide-preact";
import { openRollOf } from "../../games/play";
import type { Encounter } from "../../games/registry";
import type { Turn as TurnOffer } from "../../net/types";
import { Turn } from "../../play/Turn";
import { Button, Chips, Name, Panel, percent, Select } from "../../ui";
import { useShortcut } from "../controls/shortcuts";
import { useGm } from "../table";
import type { ActorProps } from "./actor";
import { UpNow } from "./UpNow";

/** More chips than this would push the moves out of sight. */
const MOST_CHIPS = 4;

function bestChance({ moves = [] }: TurnOffer): string | undefined {
  const chances = moves.flatMap(({ barred, odds }) => (barred ? [] : (odds?.chance ?? [])));
  return chances.length > 0 ? percent(Math.max(...chances)) : undefined;
}

/** Anyone's turn, in her hands. */
export function Acting({
  encounter,
  actor,
  next,
  onActor,
}: ActorProps & { encounter: Encounter; next: TurnOffer | undefined }) {
  const { offers, send } = useGm();
  const open = openRollOf(encounter, offers);
  const roller = open ? open.by : actor?.pending && actor.by;
  useShortcut("R", () => {
    if (!roller) return;
    onActor(roller);
    void send({ type: "roll", by: roller });
  });

  if (open) {
    return (
      <Panel class="gm-acting" title={open.title} tone="bad">
        <Turn by={open.by} />
      </Panel>
    );
  }
  const seating = offers.turns.some((turn) => turn.roles?.length);
  const choices = offers.turns.filter((turn) => turn.active || turn.resolve || turn === actor || seating);
  const select = actor && choices.length > MOST_CHIPS && (
    <Select
      label="Act for"
      hideLabel
      options={choices.map(({ by, name }) => ({ value: by, label: name }))}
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
    <Panel class="gm-acting" title="Act for" icon={Hand} tone={actor ? "accent" : "plain"} actions={select}>
      {!actor && !seating && <UpNow encounter={encounter} turns={choices} onActor={onActor} />}
      {!select && (actor || seating) && (
        <Chips label="Act for" hideLabel options={chips} value={actor?.by} onPick={onActor} />
      )}
      {!actor && (
        <p class="muted small">
          {seating
            ? "Tap a name to change their role. Players can change their own."
            : "Tap a name to take that turn, or to type in real dice."}
        </p>
      )}
      {actor && !actor.active && <p class="muted small">{actor.prompt}</p>}
      {actor && (
        // A turn that she has begun stays in front of her, through to its offer of Resolve.
        <div onClickCapture={() => actor.active && onActor(actor.by)}>
          <Turn key={actor.by} by={actor.by} />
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
