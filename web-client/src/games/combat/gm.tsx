import { XpFigure } from "../../gm/desk/OutcomeFigure";
import { RollOpponents } from "../../gm/desk/Step";
import { useGm } from "../../gm/table";
import type { CombatView } from "../../net/types";
import { CardShelves } from "../../prep/CardShelf";
import { ShipShelf } from "../../prep/CraftShelves";
import type { GmParts } from "../gm";
import { SHIP_CARRIED_OVER } from "../starship/gm/ship";
import { combatCards } from "./gm/cards";
import { EndRoundStep } from "./gm/EndRoundStep";
import { EnemyRoster } from "./gm/EnemyRoster";
import { EnemyShelf } from "./gm/EnemyShelf";
import { combatSetup } from "./gm/setup";
import { ForetellStep, TacticsStep } from "./gm/TacticsStep";

/** The offers decide which parts show. */
function NextStep({ encounter }: { encounter: CombatView }) {
  const { tactics, foretell, end_round } = useGm().gm;
  return (
    <>
      {tactics && <TacticsStep offer={tactics} />}
      <RollOpponents>Roll for all enemies</RollOpponents>
      {foretell && <ForetellStep offer={foretell} combat={encounter} />}
      {end_round && <EndRoundStep key={encounter.round} offer={end_round} />}
    </>
  );
}

export const gm: GmParts<"combat"> = {
  setup: combatSetup,
  cards: combatCards,
  Shelves: () => (
    <>
      <EnemyShelf />
      <CardShelves game="combat" kinds={["tactic", "action", "effect", "upgrade"]} />
      <ShipShelf />
    </>
  ),
  NextStep,
  Roster: EnemyRoster,
  counterNames: { hp: "HP", successes: "Bank" },
  mayEndScene: ({ counter }, value) => counter === "hp" && value === 0,
  OutcomeFields: (form) => (
    <div class="columns">
      <XpFigure {...form} />
    </div>
  ),
  carriedOver: SHIP_CARRIED_OVER,
};
