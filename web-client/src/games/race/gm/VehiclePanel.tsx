import { CarFront } from "lucide-preact";
import { CraftChips, Difference, ImportButton } from "../../../gm/setup/Craft";
import type { Refit } from "../../../gm/setup/refit";
import type { PartProps } from "../../../gm/setup/setup";
import { useGm } from "../../../gm/table";
import { catalogue } from "../../../net/loading";
import type { StartRace } from "../../../net/types";
import { VehicleFields } from "../../../prep/VehicleFields";
import { Panel } from "../../../ui";

export function VehiclePanel({ setup, onChange, refit }: PartProps<StartRace> & { refit: Refit<StartRace> }) {
  const own = useGm().view.library.vehicles;
  const presets = catalogue()?.race.vehicles ?? [];
  const board = (vehicle: StartRace["vehicle"]) => onChange({ vehicle });
  const actions = <ImportButton onVehicle={board} />;
  return (
    <Panel title="The vehicle" icon={CarFront} actions={actions}>
      <CraftChips
        label="Ready vehicles"
        crafts={[...own, ...presets.filter(({ name }) => !own.some((mine) => mine.name === name))]}
        name={setup.vehicle.name}
        onPick={board}
      />
      <VehicleFields vehicle={setup.vehicle} onChange={(vehicle) => refit.edit({ vehicle })} />
      <Difference name={setup.vehicle.name} shelf={own} refit={refit} onRevert={board} />
    </Panel>
  );
}
