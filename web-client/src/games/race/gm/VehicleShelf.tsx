import { useGm } from "../../../gm/table";
import type { Vehicle } from "../../../net/types";
import { CraftShelf } from "../../../prep/CraftShelves";
import { VehicleFields } from "../../../prep/VehicleFields";

export function VehicleShelf() {
  return (
    <CraftShelf<Vehicle>
      title="Vehicles"
      noun="vehicle"
      crafts={useGm().view.library.vehicles}
      blank={{ name: "", sdp: 50 }}
      keyOf={({ name }) => `vehicle:${name}`}
      summary={({ sdp, sp }) => [`${sdp} SDP`, `SP ${sp}`]}
      fields={(vehicle, onChange) => <VehicleFields vehicle={vehicle} onChange={onChange} />}
      content={(vehicle) => ({ vehicles: [vehicle] })}
    />
  );
}
