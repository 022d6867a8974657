import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Reactions } from "../audience/Reactions";
import type { Encounter } from "../games/registry";
import { Connection } from "../net/connection";
import type { SpectatorView } from "../net/protocol";
import { TablePictures } from "../pictures/TablePictures";
import { hasCeremony } from "../scene/contest";
import { useRises } from "../scene/motion";
import { readingTime } from "../scene/reading";
import { useLiveSound } from "../sound/OverlaySound";
import { useCuedShot } from "./cue";
import { type Arrangement, draws, Layout } from "./Layouts";
import type { Options } from "./options";
import { LivePoll } from "./PollWidget";

const OUTCOME_MS = 15_000;
const CEREMONY_MS = 30_000;
const LOOK_AGAIN_MS = 5000;

/** A scene is on air while it runs, and for a while after an ending that this page saw happen. */
function useOnAir(encounter: Encounter | null, stay: number): boolean {
  const running = Boolean(encounter && !encounter.outcome);
  const [lingering, setLingering] = useState(false);
  useLayoutEffect(() => {
    if (running) return setLingering(true);
    const timer = setTimeout(() => setLingering(false), stay);
    return () => clearTimeout(timer);
  }, [running]);
  return running || lingering;
}

function OnAir({
  table,
  view,
  arrangement,
}: {
  table: Connection;
  view: SpectatorView;
  arrangement: Arrangement;
}) {
  const cued = useCuedShot(table, view.playback);
  useLiveSound(table, view, cued);
  const told = draws(arrangement, "story");
  const stay =
    (hasCeremony(view.encounter) ? CEREMONY_MS : OUTCOME_MS) +
    (told ? readingTime(view.encounter?.story?.ending?.text.length ?? 0) : 0);
  const onAir = useOnAir(view.encounter, stay);
  const showing = told && view.showing;
  const begunHere = useRises(view.encounter?.scene ?? 0) > 0;
  const passage = view.encounter?.outcome ? "leaving" : begunHere ? "arriving" : undefined;
  function pieces() {
    if (arrangement.layout === "poll") return <LivePoll table={table} replayed={cued?.view} />;
    if (cued) {
      return (
        <Layout key="cued" arrangement={arrangement} view={cued.view}>
          <p class="overlay-flag figure tone-special">Replay</p>
        </Layout>
      );
    }
    if (!onAir)
      return showing && <Layout key="shown" arrangement={arrangement} view={{ ...view, encounter: null }} />;
    return (
      <Layout
        key="live"
        arrangement={arrangement}
        view={view}
        chance={table.meter.value}
        passage={passage}
        stay={stay}
      />
    );
  }
  return (
    <>
      {arrangement.reactions === "on" && (onAir || cued) && <Reactions from={table.reactions} />}
      {pieces()}
    </>
  );
}

export function LiveOverlay({ options }: { options: Options }) {
  const { table: id, key, delay } = options;
  const [attempt, setAttempt] = useState(0);
  const table = useMemo(() => new Connection(id, key, delay), [id, key, delay, attempt]);
  useLayoutEffect(() => () => table.close(), [table]);
  // A deleted table may be restored, and nobody is at an overlay to reload it.
  const { gone } = table.link.value;
  useLayoutEffect(() => {
    if (!gone) return;
    const timer = setTimeout(() => setAttempt(attempt + 1), LOOK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [table, gone]);
  // A GM's key pasted here by mistake would put her secrets on stream.
  const allowed = table.seat.value?.audience === "spectator" && table.link.value.state !== "closed";
  const view = table.view.value;
  if (!(allowed && view && "playback" in view)) return null;
  return (
    <TablePictures table={table}>
      <OnAir table={table} view={view} arrangement={options} />
    </TablePictures>
  );
}
