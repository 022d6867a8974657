import type { Vehicle } from "../net/types";
import { Stepper } from "../ui";
import { NameField } from "./NameField";
import { PictureFold } from "./PictureFold";
import "./prep.css";

export function VehicleFields({ vehicle, onChange }: { vehicle: Vehicle; onChange(vehicle: Vehicle): void }) {
  const edit = (fields: Partial<Vehicle>) => onChange({ ...vehicle, ...fields });
  return (
    <>
      <div class="prep-fields">
        <NameField label="Vehicle name" value={vehicle.name} onChange={(name) => edit({ name })} />
        <Stepper label="SDP" value={vehicle.sdp} min={1} max={99_999} onChange={(sdp) => edit({ sdp })} />
        <Stepper
          label="SP (armour)"
          value={vehicle.sp ?? 0}
          min={0}
          max={99}
          onChange={(sp) => edit({ sp })}
        />
      </div>
      <PictureFold
        label="The vehicle’s picture"
        value={vehicle.picture}
        onChange={(picture) => edit({ picture })}
      />
    </>
  );
}
