import { Check, Hand, Hourglass, WandSparkles } from "lucide-preact";
import { useRef } from "preact/hooks";
import type { Encounter } from "../../../games/registry";
import { CrewMark } from "../../../scene/CrewMark";
import { type CrewState, stateOfCrew } from "../../../scene/crewState";
import { type Crew, crewsOf } from "../../../scene/crews";
import { Name } from "../../../ui";
import { shortcutsOn, useShortcut } from "../../controls/shortcuts";
import { useGm } from "../../table";
import type { ChosenCrewProps } from "../actor";
import { inColumns } from "../layout";
import { focusFirstMove } from "../RosterRow";
import "./crews.css";

/** `up` are those of its members whose move it is. */
function stateOf(encounter: Encounter, crew: Crew, up: string[]): CrewState {
  if (encounter.pitches?.some(({ by }) => crew.members.includes(by)) && crew.phase !== "out")
    return { word: "Pitches a stunt", Icon: WandSparkles, tone: "special" };
  const seating =
    up.length > 0
      ? { word: `${up.length} without a role`, Icon: Hourglass, tone: "warn" }
      : { word: "Ready", Icon: Check, tone: "good" };
  return stateOfCrew(encounter, crew) ?? seating;
}

function Tile(props: { encounter: Encounter; crew: Crew; chosen: boolean; onPick(): void }) {
  const { encounter, crew, chosen, onPick } = props;
  const { offers, hasPlayerHere } = useGm();
  const up = offers.turns.filter((turn) => turn.active && turn.crew === crew.id).map(({ by }) => by);
  const { word, Icon, tone } = stateOf(encounter, crew, up);
  const awaited = stateOfCrew(encounter, crew)?.awaited;
  const hers = awaited && !(crew.phase === "damage" ? crew.members : up).some(hasPlayerHere);
  useShortcut(`${crew.number}`, () => {
    onPick();
    focusFirstMove();
  });
  return (
    <button
      type="button"
      class={`gm-crew-tile tone-${tone} ${awaited ? "gm-crew-tile-awaited" : ""}`}
      aria-pressed={chosen}
      aria-keyshortcuts={shortcutsOn.value ? `${crew.number}` : undefined}
      onClick={onPick}
    >
      <CrewMark crew={crew} />
      <span class="gm-crew-tile-name figure">
        <Name clip>{crew.craft}</Name>
      </span>{" "}
      <span class="gm-crew-tile-state toned">
        <Icon size={13} aria-hidden="true" />
        <span>{word}</span>{" "}
        {hers && (
          <span
            class="gm-crew-tile-hers"
            role="img"
            aria-label="Needs you"
            title="No player here can move it on"
          >
            <Hand size={14} aria-hidden="true" />
          </span>
        )}
      </span>
    </button>
  );
}

/** Where each crew is in the round. A tile keeps its place and its size, whatever the crews do. */
export function CrewBoard({ encounter, crew: chosen, onCrew }: ChosenCrewProps & { encounter: Encounter }) {
  const board = useRef<HTMLFieldSetElement>(null);
  function pick(id: string) {
    onCrew(id);
    // The crew's orders are under the board, and on a phone out of sight.
    if (!inColumns.value) board.current?.scrollIntoView();
  }
  return (
    <fieldset ref={board} class="gm-crew-board" aria-label="Crews">
      {crewsOf(encounter).map((crew) => (
        <Tile
          key={crew.id}
          encounter={encounter}
          crew={crew}
          chosen={crew.id === chosen?.id}
          onPick={() => pick(crew.id)}
        />
      ))}
    </fieldset>
  );
}
