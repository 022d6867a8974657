import { ImportButton } from "../../../gm/setup/Craft";
import { useGm } from "../../../gm/table";
import type { StartRace, Vehicle } from "../../../net/types";
import type { CrewKit } from "../../track/gm/crews/kit";
import { Car } from "../Car";
import { VehicleEditor } from "./VehiclePanel";

const STOCK: Vehicle = { name: "Our ride", sdp: 50 };

export const RACE_CREWS: CrewKit<StartRace, Vehicle> = {
  of: ({ crews = [] }) => crews.map(({ id, vehicle, members = [] }) => ({ id, craft: vehicle, members })),
  edit: (crews) => ({ crews: crews.map(({ id, craft, members }) => ({ id, vehicle: craft, members })) }),
  alone: ({ vehicle, crews }) => vehicle ?? crews?.[0]?.vehicle ?? STOCK,
  boarding: (vehicle) => ({ vehicle }),
  noun: "vehicle",
  helm: "driver",
  stock: STOCK,
  callSigns: ["Nightjar", "Hotwire", "Jackal", "Afterglow", "Switchblade", "Moth", "Redline", "Static"],
  useShelf: () => useGm().view.library.vehicles,
  numbers: ({ sdp, sp }) => (sp ? `${sdp} SDP · SP ${sp}` : `${sdp} SDP`),
  Art: () => <Car />,
  Editor: VehicleEditor,
  Import: ({ onPick }) => <ImportButton onVehicle={onPick} />,
};
