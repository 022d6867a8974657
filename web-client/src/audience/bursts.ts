import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { REACTIONS, type Reaction } from "./Mark";

export type Counts = Partial<Record<Reaction, number>>;

/** The latest reactions that arrived together. */
export type Heard = ReadonlySignal<{ counts: Counts } | null>;

export interface Burst {
  id: number;
  counts: Counts;
}

export const BURST_MS = 3600;
const MOST_BURSTS = 12;
const MOST_MARKS = 3;

/** What has arrived in the last few seconds. A timer clears it, since a hidden source ends no animation. */
export function useBursts(from: Heard): Burst[] {
  const [bursts, setBursts] = useState<Burst[]>([]);
  useLayoutEffect(() => {
    const old = from.peek();
    let made = 0;
    const stop = from.subscribe((heard) => {
      if (!heard || heard === old) return;
      const burst = { id: made++, counts: heard.counts };
      setBursts((last) => [...last, burst].slice(-MOST_BURSTS));
      setTimeout(() => setBursts((last) => last.filter((other) => other !== burst)), BURST_MS);
    });
    return () => {
      stop();
      setBursts([]);
    };
  }, [from]);
  return bursts;
}

export function totalOf(bursts: readonly Burst[], reaction: Reaction): number {
  return bursts.reduce((sum, { counts }) => sum + (counts[reaction] ?? 0), 0);
}

/** A mark for each reaction while they are few. Of a crowd, a fair sample, which starts elsewhere in each burst. */
export function marksOf({ id, counts }: Burst): Reaction[] {
  let total = 0;
  const ends = REACTIONS.map((reaction) => (total += counts[reaction] ?? 0));
  const shown = Math.min(total, MOST_MARKS);
  return Array.from({ length: shown }, (_, index) => {
    const place = ((index + scatter(id)) * total) / shown;
    return REACTIONS[ends.findIndex((end) => place < end)] ?? [];
  }).flat();
}

/** From 0 to 1, and far from its neighbours' values. */
export function scatter(index: number): number {
  return (index * 0.618034 + 0.5) % 1;
}

/** "7", "312" or "4K". */
export function brief(amount: number): string {
  return amount < 1000 ? `${amount}` : `${Math.floor(amount / 1000)}K`;
}
