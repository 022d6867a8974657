import { OutcomeFigure } from "../../gm/desk/OutcomeFigure";
import { RollOpponents } from "../../gm/desk/Step";
import type { RaceView } from "../../net/types";
import { CardShelves } from "../../prep/CardShelf";
import { environment, SCORE, status } from "../../prep/presets";
import { crewsOf } from "../../scene/crews";
import type { GmParts, OutcomeFieldsProps } from "../gm";
import { trackCards } from "../track/gm/cards";
import { courseAhead, TrackStep } from "../track/gm/desk";
import { PlansPanel } from "../track/gm/PlansPanel";
import { RivalRoster } from "./gm/RivalRoster";
import { raceSetup } from "./gm/setup";
import { VehicleShelf } from "./gm/VehicleShelf";

const STREET_EFFECTS = environment(status("DV +2", { dc: 2 }));

function OutcomeFields(form: OutcomeFieldsProps<RaceView>) {
  const racers = Object.keys(form.encounter.rivals).length + (crewsOf(form.encounter).length || 1);
  return (
    <div class="columns">
      <OutcomeFigure {...form} field="sdp_lost" label="SDP lost" />
      <OutcomeFigure {...form} field="sp_lost" label="SP lost" />
      {racers > 1 && <OutcomeFigure {...form} field="place" label="Place" min={1} max={racers} />}
    </div>
  );
}

export const gm: GmParts<"race"> = {
  setup: raceSetup,
  cards: {
    ...trackCards,
    game: "race",
    hitDice: true,
    slots: (kind) => (kind === "rival" ? ["success"] : ["success", "failure"]),
    presets(kind, slot) {
      if (kind === "effect") return STREET_EFFECTS;
      return kind === "rival" ? [SCORE] : trackCards.presets(kind, slot);
    },
  },
  Shelves: () => (
    <>
      <CardShelves game="race" kinds={["obstacle", "action", "effect", "rival"]} />
      <VehicleShelf />
    </>
  ),
  NextStep: ({ encounter }) => (
    <>
      <RollOpponents>Run the rivals’ turn</RollOpponents>
      <TrackStep encounter={encounter} />
    </>
  ),
  Roster: ({ encounter, ...acting }) => (
    <>
      <PlansPanel encounter={encounter} />
      <RivalRoster race={encounter} {...acting} />
    </>
  ),
  ahead: courseAhead,
  counterNames: { sdp: "SDP", sp: "SP" },
  mayEndScene: ({ counter }, value) => counter === "sdp" && value === 0,
  OutcomeFields,
  carriedOver: "The crew comes along, and to a race their roles and vehicle too.",
};
