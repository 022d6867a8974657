import { ImportButton } from "../../../gm/setup/Craft";
import { useGm } from "../../../gm/table";
import type { Ship, StartChase } from "../../../net/types";
import { words } from "../../../ui";
import { SHIP_SHELF, ShipEditor, STOCK_SHIP, withDefaults } from "../../starship/gm/ship";
import { Starship } from "../../starship/Starship";
import type { CrewKit } from "../../track/gm/crews/kit";

export const CHASE_CREWS: CrewKit<StartChase, Ship> = {
  of: ({ crews = [] }) => crews.map(({ id, ship, members = [] }) => ({ id, craft: ship, members })),
  edit: (crews) => ({ crews: crews.map(({ id, craft, members }) => ({ id, ship: craft, members })) }),
  alone: ({ ship, crews }) => ship ?? crews?.[0]?.ship ?? STOCK_SHIP,
  boarding: (ship) => ({ ship }),
  noun: "ship",
  helm: "pilot",
  stock: STOCK_SHIP,
  callSigns: ["Kestrel", "Halcyon", "Lodestar", "Tempest", "Wayfarer", "Corsair", "Meridian", "Ember"],
  useShelf: () => SHIP_SHELF.shelf(useGm().view.library),
  numbers: ({ size, hull_points = 0 }) => `${words(size ?? "no size")} · hull ${hull_points}`,
  Art: () => <Starship />,
  Editor: (editor) => <ShipEditor {...editor} only="size" />,
  Import: ({ onPick }) => <ImportButton onShip={(ship) => onPick(withDefaults(ship))} />,
};
