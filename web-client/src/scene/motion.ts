import { useRef } from "preact/hooks";

/**
 * How often a number has risen since it was first drawn, and by how much it last did. As a key, `rises`
 * restarts an animation. It stays 0 on a reload and still on an undo, so neither plays anything old.
 */
export function useRise(value: number): { rises: number; by: number } {
  const seen = useRef({ value, rises: 0, by: 0 }).current;
  if (value > seen.value) {
    seen.rises += 1;
    seen.by = value - seen.value;
  }
  seen.value = value;
  return seen;
}

export function useRises(value: number): number {
  return useRise(value).rises;
}
