import { Rocket } from "lucide-preact";
import { CraftChips, Difference, ImportButton, latestCraft } from "../../../gm/setup/Craft";
import type { Refit } from "../../../gm/setup/refit";
import { useGm } from "../../../gm/table";
import type { GmView, Ship } from "../../../net/types";
import { ShipFields, type ShipNumbers } from "../../../prep/ShipFields";
import { Panel } from "../../../ui";
import type { Setup } from "../../registry";
import type { CraftParts, EndingCost } from "../../setup";

type ShipSetup = Extract<Setup, { ship: Ship }>;

/** A saved ship may come from the other game, which has no use for a size or a tier. */
function withDefaults(ship: Ship): Ship {
  return { ...ship, size: ship.size ?? "medium", tier: ship.tier ?? 1 };
}

/** The ship that a new scene starts with. */
export function nextShip({ backstage, library }: GmView): Ship {
  const last = backstage?.setup;
  const known = latestCraft(library.ships, last && "ship" in last ? last.ship : undefined);
  return withDefaults(known ?? { name: "Our ship", hull_points: 55, shield_points: 40 });
}

export const SHIP: CraftParts<ShipSetup, Ship> = {
  of: (setup) => setup.ship,
  shelf: (library) => library.ships.map(withDefaults),
  content: (ship) => ({ ships: [ship] }),
};

export const SHIP_COSTS: EndingCost[] = [
  { field: "percent", label: "% of ship lost" },
  { field: "wrecked", label: "Systems wrecked" },
  { field: "xp", label: "XP" },
];

export const SHIP_CARRIED_OVER = "The crew comes along, and to a chase or a combat their roles and ship too.";

interface ShipPanelProps {
  ship: Ship;
  only: ShipNumbers;
  refit: Refit<ShipSetup>;
  onChange(edits: { ship: Ship }): void;
}

export function ShipPanel({ ship, only, refit, onChange }: ShipPanelProps) {
  const { ships } = useGm().view.library;
  const board = (other: Ship) => onChange({ ship: withDefaults(other) });
  return (
    <Panel title="The ship" icon={Rocket} actions={<ImportButton onShip={board} />}>
      <CraftChips label="Your ships" crafts={ships} name={ship.name} onPick={board} />
      <ShipFields only={only} ship={ship} onChange={(changed) => refit.edit({ ship: changed })} />
      <Difference name={ship.name} shelf={ships} refit={refit} onRevert={board} />
    </Panel>
  );
}
