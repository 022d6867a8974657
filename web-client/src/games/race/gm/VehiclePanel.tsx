import { CarFront } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { CraftChips, type CraftEditorProps, Difference, ImportButton } from "../../../gm/setup/Craft";
import { useGm } from "../../../gm/table";
import { catalogue } from "../../../net/loading";
import type { Vehicle } from "../../../net/types";
import { VehicleFields } from "../../../prep/VehicleFields";
import { Panel } from "../../../ui";

export function VehicleEditor({ craft, model, refit, onPick, onChange }: CraftEditorProps<Vehicle>) {
  const own = useGm().view.library.vehicles;
  const presets = catalogue()?.race.vehicles ?? [];
  return (
    <>
      <CraftChips
        label="Ready vehicles"
        crafts={[...own, ...presets.filter(({ name }) => !own.some((mine) => mine.name === name))]}
        name={model ?? craft.name}
        onPick={onPick}
      />
      <VehicleFields
        vehicle={craft}
        onChange={(vehicle) => {
          refit.edited();
          onChange(vehicle);
        }}
      />
      <Difference name={craft.name} shelf={own} refit={refit} onRevert={onPick} />
    </>
  );
}

export function VehiclePanel(
  props: Omit<CraftEditorProps<Vehicle>, "onPick"> & { action: ComponentChildren },
) {
  const { action, ...editor } = props;
  const actions = (
    <>
      {action}
      <ImportButton onVehicle={editor.onChange} />
    </>
  );
  return (
    <Panel title="The vehicle" icon={CarFront} actions={actions}>
      <VehicleEditor {...editor} onPick={editor.onChange} />
    </Panel>
  );
}
