import type { PursuitView } from "../../net/protocol";
import { count } from "../../ui/format";
import type { Billing } from "../billing";
import { oppositionOf } from "./stage/standing";
import { TERRAINS } from "./stage/terrains";

export function pursuitBilling(chase: PursuitView): Billing {
  const { mode, gap, rounds, length, opponent, terrain } = chase;
  const course = count(length, "obstacle");
  const terms = {
    run_away: { win: `Clear ${course}${gap ? `, or get ${gap} ahead` : ""}`, lose: "Get caught" },
    chase_down: { win: "Draw level", lose: `They clear ${course}${gap ? `, or get ${gap} ahead` : ""}` },
    competitive: { win: `Clear ${course} first`, lose: null },
    beat_the_clock: { win: `Clear ${course} in ${count(rounds ?? 0, "round")}`, lose: null },
  }[mode];
  const unopposed = mode === "beat_the_clock" && !opponent;
  return { ...terms, foes: unopposed ? [] : [oppositionOf(chase)], Backdrop: TERRAINS[terrain].Backdrop };
}
