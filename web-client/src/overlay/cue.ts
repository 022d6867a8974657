import { useEffect, useState } from "preact/hooks";
import type { Connection } from "../net/connection";
import type { PlaybackView } from "../net/protocol";
import { finalCut, indexAt, loadShots, type Shot, shotAfter } from "../replay/reel";

const RETRY_MS = 3000;

/** The shot of a past scene that the GM has cued. It follows the server's clock, so a reload rejoins it. */
export function useCuedShot(table: Connection, cue: PlaybackView | null): Shot | null {
  const [shot, setShot] = useState<Shot | null>(null);
  useEffect(() => {
    if (!cue) return;
    const run = new AbortController();
    let timer: number | undefined;
    const play = (shots: Shot[]) => {
      const behind = (table.seat.value?.delay ?? 0) * 1000;
      const now = shotAfter(shots, table.now() - behind - cue.at, cue.speed);
      setShot(now?.shot ?? null);
      if (now) timer = setTimeout(play, now.left, shots);
    };
    const load = async () => {
      try {
        const shots = finalCut(
          await loadShots(table, cue.scene, { audience: "spectator", signal: run.signal }),
        );
        if (!run.signal.aborted)
          play(shots.slice(indexAt(shots, cue.first ?? 0), indexAt(shots, cue.last ?? cue.seq) + 1));
      } catch {
        if (!run.signal.aborted) timer = setTimeout(load, RETRY_MS);
      }
    };
    void load();
    return () => {
      run.abort();
      clearTimeout(timer);
      setShot(null);
    };
  }, [table, cue?.seq]);
  return shot;
}
