import { roleOf } from "../../../scene/wording";
import { Badge } from "../../../ui";
import type { Track } from "../types";

/** Only someone who is short-handed is offered an obstacle that does not list their role. */
export function OffRole({ encounter, by, card }: { encounter: Track; by: string; card: string }) {
  const obstacle = encounter.phase === "obstacle" ? encounter.obstacle?.card : undefined;
  if (obstacle?.id !== card || obstacle.roles.length === 0) return null;
  if (obstacle.roles.includes(roleOf(encounter, by) ?? "")) return null;
  return <Badge tone="warn">Hard: not your role</Badge>;
}
