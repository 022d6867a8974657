import type { Outcome } from "../../net/protocol";
import { listed } from "../../scene/wording";
import { words } from "../../ui/format";

/** What an outcome takes from a ship, each as a share of the whole where that is known. */
export function shipLosses(outcome: Outcome, whole = { hull_points: 0, shield_points: 0 }): string[] {
  const lost = (amount = 0, of: number, what: string) =>
    amount > 0 && (of >= amount ? `${amount} of ${of} ${what} lost` : `${amount} ${what} lost`);
  const wrecked = (outcome.wrecked ?? []).map((system) => system.replaceAll("_", " "));
  return [
    lost(outcome.hull_points_lost, whole.hull_points, "Hull Points"),
    lost(outcome.shield_points_lost, whole.shield_points, "Shield Points"),
    wrecked.length > 0 && `${words(listed(wrecked))} wrecked`,
  ].filter((line) => line !== false);
}
