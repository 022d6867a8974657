import { effect, untracked } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Connection } from "../net/connection";
import { type Frame, frameOf } from "../room/director/beats";
import { isRewritten } from "../room/director/news";

/** Calls back with each view of a spectator's. `before` is null after a load, a reconnection, an undo or a redo. */
export function useNews(table: Connection, hear: (before: Frame | null, after: Frame) => void): void {
  const listener = useRef(hear);
  listener.current = hear;
  useLayoutEffect(() => {
    let last: Frame | null = null;
    const unwatchLink = table.link.subscribe(({ state }) => {
      if (state !== "live" && state !== "unavailable") last = null;
    });
    const unwatchView = effect(() => {
      const frame = frameOf(table);
      untracked(() => listener.current(last && !isRewritten(last, frame) ? last : null, frame));
      last = frame;
    });
    return () => {
      unwatchLink();
      unwatchView();
    };
  }, [table]);
}
