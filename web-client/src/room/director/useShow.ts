import { effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Connection } from "../../net/connection";
import { finaleBegan } from "../finale/resume";
import { frameOf } from "./beats";
import { begin, cutTo, type OnShow, onShow, receive } from "./director";

/** Runs the director on a spectator's connection. The signal changes with each beat, stage and frame on show. */
export function useShow(table: Connection): ReadonlySignal<OnShow> {
  const { show, first } = useMemo(() => {
    const first = begin(
      untracked(() => frameOf(table)),
      performance.now(),
    );
    first.endedAt = finaleBegan(table.table, first.latest.view.encounter);
    return { first, show: signal(onShow(first, first.since)) };
  }, [table]);

  useLayoutEffect(() => {
    let [direction, away] = [first, false];
    let timer: number | undefined;
    function draw() {
      const now = performance.now();
      const next = onShow(direction, now);
      show.value = next;
      clearTimeout(timer);
      if (next.until !== null) timer = setTimeout(draw, Math.ceil(next.until - now));
    }
    const stops = [
      effect(() => {
        // The other states keep their socket, so no view is missed.
        if (!["live", "slow", "unavailable"].includes(table.link.value.state)) away = true;
      }),
      effect(() => {
        const frame = frameOf(table);
        direction = (away ? cutTo : receive)(direction, frame, performance.now());
        away = false;
        draw();
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      clearTimeout(timer);
    };
  }, [table]);
  return show;
}
