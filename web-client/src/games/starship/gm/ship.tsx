import { Rocket } from "lucide-preact";
import type { ComponentChildren } from "preact";
import {
  CraftChips,
  type CraftEditorProps,
  Difference,
  ImportButton,
  latestCraft,
} from "../../../gm/setup/Craft";
import { useGm } from "../../../gm/table";
import type { GmView, Ship } from "../../../net/types";
import { ShipFields, type ShipNumbers } from "../../../prep/ShipFields";
import { Panel } from "../../../ui";
import type { Setup } from "../../registry";
import type { CraftParts, EndingCost } from "../../setup";

/** A saved ship may come from the other game, which has no use for a size or a tier. */
export function withDefaults(ship: Ship): Ship {
  return { ...ship, size: ship.size ?? "medium", tier: ship.tier ?? 1 };
}

export const STOCK_SHIP = withDefaults({ name: "Our ship", hull_points: 55, shield_points: 40 });

/** The ship that a new scene starts with. */
export function nextShip({ backstage, library }: GmView): Ship {
  const last = backstage?.setup;
  const flown = last && "ship" in last ? last.ship : undefined;
  return withDefaults(latestCraft(library.ships, flown) ?? STOCK_SHIP);
}

export const SHIP_SHELF: Omit<CraftParts<Setup, Ship>, "of"> = {
  shelf: (library) => library.ships.map(withDefaults),
  content: (ships) => ({ ships }),
};

export const SHIP_COSTS: EndingCost[] = [
  { field: "percent", label: "% of ship lost" },
  { field: "wrecked", label: "Systems wrecked" },
  { field: "xp", label: "XP" },
];

export const SHIP_CARRIED_OVER = "The crew comes along, and to a chase or a combat their roles and ship too.";

type ShipEditorProps = CraftEditorProps<Ship> & { only: ShipNumbers };

export function ShipEditor({ craft, only, refit, onPick, onChange }: ShipEditorProps) {
  const ships = SHIP_SHELF.shelf(useGm().view.library);
  return (
    <>
      <CraftChips label="Your ships" crafts={ships} name={craft.name} onPick={onPick} />
      <ShipFields
        only={only}
        ship={craft}
        onChange={(ship) => {
          refit.edited();
          onChange(ship);
        }}
      />
      <Difference name={craft.name} shelf={ships} refit={refit} onRevert={onPick} />
    </>
  );
}

export function ShipPanel(props: Omit<ShipEditorProps, "onPick"> & { action?: ComponentChildren }) {
  const { action, ...editor } = props;
  const actions = (
    <>
      {action}
      <ImportButton onShip={(ship) => editor.onChange(withDefaults(ship))} />
    </>
  );
  return (
    <Panel title="The ship" icon={Rocket} actions={actions}>
      <ShipEditor {...editor} onPick={editor.onChange} />
    </Panel>
  );
}
