import { winningPlaces } from "../../scene/contest";
import { hasCrews } from "../../scene/crews";
import { count } from "../../ui/format";
import type { Billing } from "../billing";
import type { Track } from "./types";

/** `wreck` is what stops the craft. It goes unsaid of several crews, whose craft differ. */
export function trackBilling(track: Track, others: Billing["foes"], wreck: string): Billing {
  const { opponent, podium, needed } = track;
  const rounds = count(track.rounds, "round");
  return {
    foes: opponent ? [opponent, ...others] : others,
    win: podium
      ? `${winningPlaces(podium)} after ${rounds}`
      : `${count(needed, "success", "successes")} in ${rounds}`,
    lose: hasCrews(track) ? null : wreck,
  };
}
