/** A number from 0 to 1 that is always the same for the same whole numbers, so that music can be measured. */
export function chance(...seeds: number[]): number {
  let mixed = 17;
  for (const seed of [...seeds, 0, 0]) {
    mixed = Math.imul(mixed + seed + 1, 0x9e3779b1);
    mixed ^= mixed >>> 15;
  }
  return (mixed >>> 0) / 2 ** 32;
}

/** Counts round and round a list. */
export function nth<T>(list: readonly T[], index: number): T {
  return list[index % list.length] as T;
}

export function pick<T>(list: readonly T[], ...seeds: number[]): T {
  return nth(list, Math.floor(chance(...seeds) * list.length));
}
