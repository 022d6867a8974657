import type { Grant } from "../net/types";
import type { Effect } from "./cards";

export interface Preset {
  label: string;
  effect: Effect;
}

export const preset = (label: string, effect: Effect): Preset => ({ label, effect });
export const status = (label: string, rule: Omit<Grant, "do">) => preset(label, { do: "grant", ...rule });

export const SCORE = preset("1 success", { do: "score" });
export const SCORE_TWO = preset("2 successes", { do: "score", amount: 2 });
export const HIT = preset("1 hit", { do: "hit" });
export const HIT_TARGET = preset("1 hit to the target", { do: "hit", to: "target" });
/** What an environmental effect can do. `harder` raises the difficulty by the game's usual step. */
export function environment(harder: Preset): Preset[] {
  return [
    harder,
    status("−1 to checks", { bonus: -1 }),
    status("+1 to checks", { bonus: 1 }),
    status("Failure costs 1 hit", { trigger: { on: "failure", effects: [HIT.effect] } }),
  ];
}
