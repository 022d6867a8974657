import type { PursuitView } from "../../net/protocol";
import { count } from "../../ui/format";
import type { Billing } from "../billing";
import { starshipPoster } from "../starship/starshipPoster";
import { cover } from "./cover";
import { oppositionOf } from "./stage/standing";
import { TERRAINS } from "./stage/terrains";

export function pursuitBilling(chase: PursuitView): Billing {
  const { mode, gap, rounds, length, opponent, terrain } = chase;
  const course = count(length, "obstacle");
  const terms = {
    run_away: { win: `Clear ${course}${gap ? `, or get ${gap} ahead` : ""}`, lose: "Get caught" },
    chase_down: {
      win: "Catch up with them",
      lose: `They clear ${course}${gap ? `, or get ${gap} ahead` : ""}`,
    },
    competitive: { win: `Clear ${course} first`, lose: null },
    beat_the_clock: { win: `Clear ${course} in ${count(rounds ?? 0, "round")}`, lose: null },
  }[mode];
  const unopposed = mode === "beat_the_clock" && !opponent;
  const look = opponent?.look === "people" ? undefined : opponent?.look;
  return {
    ...terms,
    foes: unopposed ? [] : [{ ...oppositionOf(chase), look }],
    art: terrain === "space" ? starshipPoster(0) : { ...cover.poster, Backdrop: TERRAINS[terrain].Backdrop },
  };
}
