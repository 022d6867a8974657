import { CarFront, FileUp, Rocket } from "lucide-preact";
import type { ComponentProps } from "preact";
import type { Ship, StartChase, StartCombat, StartRace } from "../../net/types";
import { SheetImport } from "../../prep/SheetImport";
import { ShipFields } from "../../prep/ShipFields";
import { VehicleFields } from "../../prep/VehicleFields";
import { Chips, Name, Panel } from "../../ui";
import { Opener } from "../controls/Key";
import { useGm } from "../table";
import { type PartProps, spaceworthy } from "./setup";
import { useStock } from "./stock";

export function ImportButton(callbacks: Omit<ComponentProps<typeof SheetImport>, "onClose">) {
  return (
    <Opener
      size="small"
      variant="quiet"
      icon={FileUp}
      opens={(close) => <SheetImport {...callbacks} onClose={close} />}
    >
      Import
    </Opener>
  );
}

function Garage<T extends { name: string }>(props: {
  label: string;
  crafts: readonly T[];
  name: string;
  onPick(craft: T): void;
}) {
  const { label, crafts, name, onPick } = props;
  if (crafts.length === 0) return null;
  const options = crafts.map((craft) => ({ value: craft, label: <Name>{craft.name}</Name> }));
  const current = crafts.find((craft) => craft.name === name);
  return <Chips label={label} hideLabel options={options} value={current} onPick={onPick} />;
}

export function ShipPanel({ setup, onChange }: PartProps<StartChase | StartCombat>) {
  const { ships } = useGm().view.library;
  const board = (ship: Ship) => onChange({ ship: spaceworthy(ship) });
  const actions = <ImportButton onShip={board} />;
  return (
    <Panel title="The ship" icon={Rocket} actions={actions}>
      <Garage label="Your ships" crafts={ships} name={setup.ship.name} onPick={board} />
      <ShipFields
        game={setup.type === "start_chase" ? "chase" : "combat"}
        ship={setup.ship}
        onChange={(ship) => onChange({ ship })}
      />
    </Panel>
  );
}

export function VehiclePanel({ setup, onChange }: PartProps<StartRace>) {
  const own = useGm().view.library.vehicles;
  const presets = useStock("race").vehicles;
  const board = (vehicle: StartRace["vehicle"]) => onChange({ vehicle });
  const actions = <ImportButton onVehicle={board} />;
  return (
    <Panel title="The vehicle" icon={CarFront} actions={actions}>
      <Garage
        label="Ready vehicles"
        crafts={[...own, ...presets.filter(({ name }) => !own.some((mine) => mine.name === name))]}
        name={setup.vehicle.name}
        onPick={board}
      />
      <VehicleFields vehicle={setup.vehicle} onChange={board} />
    </Panel>
  );
}
