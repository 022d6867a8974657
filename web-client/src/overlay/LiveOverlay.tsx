import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Encounter } from "../games/registry";
import { Connection } from "../net/connection";
import type { SpectatorView } from "../net/protocol";
import { TablePictures } from "../pictures/TablePictures";
import { useRises } from "../scene/motion";
import { useCuedShot } from "./cue";
import { Layout } from "./Layouts";
import type { Options } from "./options";

/** overlay.css fades the overlay out just before this. */
const OUTCOME_MS = 15_000;

/** A scene is on air while it runs, and for a while after an ending that this page saw happen. */
function useOnAir(encounter: Encounter | null): boolean {
  const running = Boolean(encounter && !encounter.outcome);
  const [lingering, setLingering] = useState(false);
  useLayoutEffect(() => {
    if (running) return setLingering(true);
    const timer = setTimeout(() => setLingering(false), OUTCOME_MS);
    return () => clearTimeout(timer);
  }, [running]);
  return running || lingering;
}

function OnAir({
  table,
  view,
  layout,
}: {
  table: Connection;
  view: SpectatorView;
  layout: Options["layout"];
}) {
  const cued = useCuedShot(table, view.playback);
  const onAir = useOnAir(view.encounter);
  const begunHere = useRises(view.encounter?.scene ?? 0) > 0;
  if (cued) {
    return (
      <Layout key="cued" layout={layout} view={cued.view}>
        <p class="overlay-flag figure tone-special">Replay</p>
      </Layout>
    );
  }
  const passage = view.encounter?.outcome ? "leaving" : begunHere ? "arriving" : undefined;
  return onAir ? (
    <Layout key="live" layout={layout} view={view} chance={table.meter.value} passage={passage} />
  ) : null;
}

export function LiveOverlay({ options: { table: id, key, delay, layout } }: { options: Options }) {
  const table = useMemo(() => new Connection(id, key, delay), [id, key, delay]);
  useLayoutEffect(() => () => table.close(), [table]);
  // A GM's key pasted here by mistake would put her secrets on stream.
  const allowed = table.seat.value?.audience === "spectator" && table.link.value.state !== "closed";
  const view = table.view.value;
  if (!(allowed && view && "playback" in view)) return null;
  return (
    <TablePictures table={table}>
      <OnAir table={table} view={view} layout={layout} />
    </TablePictures>
  );
}
