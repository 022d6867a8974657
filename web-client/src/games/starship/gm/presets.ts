import { environment, HIT, preset, status } from "../../../prep/presets";

export const SPACE_EFFECTS = [
  ...environment(status("DC +5", { dc: 5 })),
  preset("Start with 1 hit", HIT.effect),
];
