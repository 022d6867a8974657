import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { nameOfKey } from "../ui/keys";
import { finalCut, holdOf, indexAt, roundMarks, type Shot } from "./reel";

export const SPEEDS = [0.5, 1, 2, 4, 8];

export type Playback = ReturnType<typeof usePlayback>;

/** The position in a replay. It is held as a seq, so that it survives showing or skipping undone moves. */
export function usePlayback(all: readonly Shot[], startAt = 0) {
  const [seq, setSeq] = useState(startAt);
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const [showUndone, setShowUndone] = useState(() =>
    all.some((shot) => shot.seq === startAt && !finalCut(all).some(({ seq }) => seq === startAt)),
  );
  const shots = useMemo(() => (showUndone ? all : finalCut(all)), [all, showUndone]);
  const marks = useMemo(() => roundMarks(shots), [shots]);
  const index = indexAt(shots, seq);
  const [shot, next] = [shots[index], shots[index + 1]];
  if (!shot) throw new Error("A replay needs at least one frame");

  useEffect(() => {
    if (!playing) return;
    if (!next) return setPlaying(false);
    const timer = setTimeout(() => setSeq(next.seq), holdOf(shot) / speed);
    return () => clearTimeout(timer);
  }, [playing, shot, next, speed]);

  function seek(to: number) {
    setPlaying(false);
    setSeq(to);
  }
  function go(to: number) {
    seek(shots[Math.max(0, Math.min(to, shots.length - 1))]?.seq ?? 0);
  }
  function toggle() {
    if (!next && !playing) setSeq(0);
    setPlaying(!playing);
  }
  function skipRound(direction: 1 | -1) {
    const mark =
      direction > 0
        ? marks.find((mark) => mark.index > index)
        : marks.filter((mark) => mark.index < index).at(-1);
    go(mark?.index ?? direction * shots.length);
  }
  return {
    shots,
    marks,
    index,
    shot,
    playing,
    speed,
    showUndone,
    seek,
    go,
    toggle,
    skipRound,
    setSpeed,
    setShowUndone,
  };
}

/** Drives a playback from the keyboard, but leaves a focused control the keys that are its own. */
export function usePlaybackKeys({ index, shots, speed, go, toggle, skipRound, setSpeed }: Playback): void {
  const shift = (by: number) => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed);
  const actions: Record<string, () => void> = {
    " ": toggle,
    K: toggle,
    ArrowLeft: () => go(index - 1),
    ArrowRight: () => go(index + 1),
    "[": () => skipRound(-1),
    "]": () => skipRound(1),
    BracketLeft: () => skipRound(-1),
    BracketRight: () => skipRound(1),
    Home: () => go(0),
    End: () => go(shots.length),
    "-": () => shift(-1),
    "+": () => shift(1),
  };
  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      // A layout that has no such character is read by the key's place.
      const action = actions[event.key] ?? actions[nameOfKey(event)] ?? actions[event.code];
      const owner = event.key === " " ? "button, summary, [type=checkbox]" : "[role=tab]";
      const taken =
        event.target instanceof Element && event.target.closest(`dialog, select, textarea, ${owner}`);
      // AltGr, which types brackets on many keyboards, reports Ctrl and Alt together.
      if (!action || taken || event.metaKey || event.ctrlKey !== event.altKey) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
