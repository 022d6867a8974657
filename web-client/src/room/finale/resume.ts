import { useEffect } from "preact/hooks";
import type { Encounter } from "../../games/registry";
import { useTable } from "../../net/context";
import { stored } from "../../net/stored";

/** The finale that this tab is playing. A page that opens on last week's result has none, and shows the lobby. */
const playing = stored<{ table: string; scene: number; since: number } | null>(
  "finale",
  null,
  "sessionStorage",
);

export function useResumable(scene: number): void {
  const { table } = useTable();
  useEffect(() => {
    playing.value = { table, scene, since: Date.now() };
    return () => {
      playing.value = null;
    };
  }, [table, scene]);
}

/** When the finale that a reload cut short began, by `performance.now()`. */
export function finaleBegan(table: string, encounter: Encounter | null): number | null {
  const was = playing.peek();
  const same = encounter?.outcome && was?.table === table && was.scene === encounter.scene;
  return same ? performance.now() - (Date.now() - was.since) : null;
}
