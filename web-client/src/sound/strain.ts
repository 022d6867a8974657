/** How hard a scene presses. Each is from 0 to 1, and is read as the nearer of those if it is outside them. */
export interface Strain {
  /** How near the end is. */
  late: number;
  /** How much the next rolls matter. */
  need: number;
  /** How near the crew is to being knocked out. */
  wear: number;
}

/** The `wear` of a craft: 1 when its next hit is its last. */
export function wearAt(left: number, of: number): number {
  return (of - left) / Math.max(1, of - 1);
}
