import { Plus, Shuffle, Swords, User, Users } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { conditionOf } from "../../../../campaign/condition";
import { Confirm } from "../../../../gm/controls/Confirm";
import { AddCharacters } from "../../../../gm/people/Characters";
import { misfitsOf } from "../../../../gm/setup/fit";
import { useStock } from "../../../../gm/setup/stock";
import { useGm } from "../../../../gm/table";
import { MOST_CREWS } from "../../../../scene/crews";
import { Button, Panel } from "../../../../ui";
import { kindOf } from "../../../registry";
import type { Craft, FormProps } from "../../../setup";
import type { TrackSetup } from "../../types";
import { CrewCard } from "./CrewCard";
import { Counter, DropZone, MoveDialog } from "./Dealing";
import type { CrewKit } from "./kit";
import { dealt, entryFor, FEWEST_CREWS, moved, resized } from "./lineup";
import "./crews.css";

export interface CrewsProps<S extends TrackSetup, C extends Craft> extends FormProps<S> {
  kit: CrewKit<S, C>;
}

/** The control that was pressed is gone once the form is drawn again, so the focus goes to its successor. */
function focusNext(selector: string): void {
  setTimeout(() => document.querySelector<HTMLElement>(`.gm-setup ${selector}`)?.focus());
}

/** The way from one crew to several. The one crew stays in the draft, for the way back. */
export function SeveralCrews<S extends TrackSetup, C extends Craft>({ kit, draft }: CrewsProps<S, C>) {
  const { conditions } = useGm().view;
  const shelf = kit.useShelf();
  function split() {
    const craft = kit.alone(draft.setup);
    const known = shelf.some(({ name }) => name === craft.name) || conditionOf(conditions, craft.name);
    const name = (craft.name === kit.stock.name && !known && kit.callSigns[0]) || craft.name;
    draft.change(kit.edit(resized([entryFor({ ...craft, name })], FEWEST_CREWS, kit.callSigns)));
    focusNext(".lineup-panel :is(.lineup-deal > :enabled, input)");
    setTimeout(() => document.querySelector(".lineup-panel")?.scrollIntoView());
  }
  return (
    <Button class="gm-several" size="small" variant="quiet" icon={Swords} onClick={split}>
      Several crews
    </Button>
  );
}

function OneCrew<S extends TrackSetup, C extends Craft>({ kit, draft }: CrewsProps<S, C>) {
  const crews = kit.of(draft.setup);
  const look = { size: "small", variant: "quiet", icon: Users } as const;
  function join() {
    draft.change({ ...kit.edit([]), ...kit.boarding(kit.alone(draft.setup)) });
    focusNext(".gm-several");
  }
  if (crews.length === FEWEST_CREWS && crews.every(({ members }) => members.length === 0)) {
    return (
      <Button {...look} onClick={join}>
        One crew
      </Button>
    );
  }
  return (
    <Confirm
      {...look}
      question="Go back to one crew?"
      consequence={`The form forgets these ${crews.length} crews, and who is in each.`}
      verb="Make it one crew"
      onConfirm={join}
    >
      One crew
    </Confirm>
  );
}

export function CrewsPanel<S extends TrackSetup, C extends Craft>(props: CrewsProps<S, C>) {
  const { kit, draft } = props;
  const { setup, change } = draft;
  const { view } = useGm();
  const game = kindOf<TrackSetup>(setup);
  const sheets = Object.values(view.characters);
  const known = useStock(game).roles;
  const [moving, setMoving] = useState<string | null>(null);
  const told = useRef<HTMLParagraphElement>(null);
  const crews = kit.of(setup);
  const undealt = sheets.filter(({ id }) => crews.every(({ members }) => !members.includes(id)));
  const misfits = misfitsOf(game, view);
  // One made for another game is dealt only if she has put it in a crew.
  const hands = sheets.filter((sheet) => !(misfits.includes(sheet.id) && undealt.includes(sheet)));
  const mover = sheets.find(({ id }) => id === moving);

  function announce(text: string) {
    if (told.current) told.current.textContent = text;
  }

  function deal(size: number) {
    const seating = { roles: setup.roles ?? {}, known, helm: kit.helm };
    const { crews: filled, roles } = dealt(resized(crews, size, kit.callSigns), hands, seating);
    change({ ...kit.edit(filled), roles });
    announce(`Everyone is dealt into ${size} crews.`);
  }

  function move(character: string, to: string | null) {
    change(kit.edit(moved(crews, character, to)));
    announce(`Moved to ${crews.find(({ id }) => id === to)?.craft.name ?? "no crew"}.`);
    setMoving(null);
    focusNext(`[data-character="${character}"]`);
  }

  return (
    <Panel
      class="gm-setup-wide lineup-panel"
      title={`Crews: ${crews.length} of ${MOST_CREWS}`}
      icon={Swords}
      actions={<OneCrew {...props} />}
    >
      <div class="lineup-deal row">
        <Button
          size="small"
          variant={undealt.length > 0 ? "primary" : "plain"}
          icon={Shuffle}
          disabled={sheets.length === 0}
          title={`Everyone into even crews, each with a ${kit.helm}`}
          onClick={() => deal(crews.length)}
        >
          Deal
        </Button>
        <Button
          size="small"
          icon={User}
          disabled={hands.length < FEWEST_CREWS || hands.length > MOST_CREWS}
          title={`A ${kit.noun} for each of ${FEWEST_CREWS} to ${MOST_CREWS} characters`}
          onClick={() => deal(hands.length)}
        >
          One each
        </Button>
      </div>
      <DropZone
        label="In no crew"
        class="lineup-undealt row tight"
        onDrop={(character) => move(character, null)}
      >
        {undealt.map((sheet) => (
          <Counter key={sheet.id} sheet={sheet} onTap={setMoving} />
        ))}
        <p class="muted small">
          {undealt.length > 0
            ? "Drag or tap to give a character a crew. Whoever stays here picks one on their phone."
            : `${sheets.length > 0 ? "Everyone has a crew" : "No characters yet"}. Whoever joins later picks a crew on their phone.`}
        </p>
      </DropZone>
      <div class="lineup">
        {crews.map((crew, index) => (
          <CrewCard
            key={crew.id}
            {...{ ...props, crew, index }}
            onTap={setMoving}
            onDrop={(character) => move(character, crew.id)}
          />
        ))}
      </div>
      <div class="row">
        <Button
          size="small"
          icon={Plus}
          disabled={crews.length >= MOST_CREWS}
          onClick={() => change(kit.edit(resized(crews, crews.length + 1, kit.callSigns)))}
        >
          Add a crew
        </Button>
        <span class="grow" />
        <AddCharacters game={game} />
      </div>
      <p class="visually-hidden" role="status" ref={told} />
      {mover && (
        <MoveDialog
          sheet={mover}
          crews={crews}
          onMove={(to) => move(mover.id, to)}
          onClose={() => setMoving(null)}
        />
      )}
    </Panel>
  );
}
