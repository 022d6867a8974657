import { OutcomeFigure, XpFigure } from "../../gm/desk/OutcomeFigure";
import { toggled } from "../../gm/lists";
import { useGm } from "../../gm/table";
import type { ChaseView, Outcome } from "../../net/types";
import { CardShelves } from "../../prep/CardShelf";
import { ShipShelf } from "../../prep/CraftShelves";
import { Chips, words } from "../../ui";
import type { GmParts, OutcomeFieldsProps } from "../gm";
import { SPACE_EFFECTS } from "../starship/gm/presets";
import { SHIP_CARRIED_OVER } from "../starship/gm/ship";
import { trackCards } from "../track/gm/cards";
import { courseAhead, TrackStep } from "../track/gm/desk";
import { PlansPanel } from "../track/gm/PlansPanel";
import { AfterCombat } from "./gm/AfterCombat";
import { chaseSetup } from "./gm/setup";

const SYSTEMS: NonNullable<Outcome["wrecked"]> = [
  "life_support",
  "sensors",
  "weapons_array",
  "engines",
  "power_core",
];

function OutcomeFields(form: OutcomeFieldsProps<ChaseView>) {
  const { wrecked = [] } = form.outcome;
  return (
    <>
      <div class="columns">
        <OutcomeFigure {...form} field="shield_points_lost" label="Shield Points lost" />
        <OutcomeFigure {...form} field="hull_points_lost" label="Hull Points lost" />
        {!form.ofCrew && <XpFigure {...form} />}
        {form.ofCrew && (
          <OutcomeFigure {...form} field="place" label="Place" min={1} max={form.encounter.field?.length} />
        )}
      </div>
      <Chips
        label="Wrecked systems"
        options={SYSTEMS.map((value) => ({ value, label: words(value) }))}
        value={wrecked}
        onPick={(system) => form.onEdit({ wrecked: toggled(wrecked, system) })}
      />
    </>
  );
}

function FollowUp() {
  const { pursuit } = useGm().gm;
  return pursuit && <AfterCombat chase={pursuit} />;
}

export const gm: GmParts<"chase"> = {
  setup: chaseSetup,
  cards: {
    ...trackCards,
    game: "chase",
    slots: (kind) => (kind === "action" ? ["success", "failure", "botch"] : ["success", "failure"]),
    presets: (kind, slot) => (kind === "effect" ? SPACE_EFFECTS : trackCards.presets(kind, slot)),
  },
  Shelves: () => (
    <>
      <CardShelves game="chase" kinds={["obstacle", "action", "effect"]} />
      <ShipShelf />
    </>
  ),
  NextStep: TrackStep,
  Roster: PlansPanel,
  ahead: courseAhead,
  counterNames: { hits: "Hits taken" },
  mayEndScene: ({ counter, most }, value) => counter === "hits" && value === most,
  OutcomeFields,
  carriedOver: SHIP_CARRIED_OVER,
  FollowUp,
};
