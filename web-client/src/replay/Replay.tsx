import { ScrollText } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { route } from "../app/router";
import { useTable } from "../net/context";
import { useLoad } from "../net/loading";
import type { MeterHistory, Recap, SceneSummary } from "../net/types";
import { Button, Loading, Notice, Retry } from "../ui";
import { MomentActions } from "./MomentActions";
import { Projector } from "./Projector";
import { usePlayback } from "./playback";
import { RecapPanel } from "./RecapPanel";
import { loadShots, type Shot } from "./reel";
import { ShareRecap } from "./ShareRecap";
import { Showing } from "./Showing";

export function titleOf({ title, craft }: SceneSummary): string {
  return title ?? craft;
}

function Loaded({ summary, shots }: { summary: SceneSummary; shots: Shot[] }) {
  const table = useTable();
  const linked = Number(route.value.query.get("at")) || 0;
  const playback = usePlayback(shots, linked);
  useLayoutEffect(() => playback.seek(linked), [linked]);
  const recap = useLoad(
    (signal) => table.request<Recap>(`scenes/${summary.scene}/recap`, { signal }),
    [shots],
  );
  const odds = useLoad(
    (signal) => table.request<MeterHistory>(`scenes/${summary.scene}/meter`, { signal }),
    [shots],
  );
  return (
    <>
      <Projector playback={playback} odds={odds.data}>
        <MomentActions summary={summary} playback={playback} />
      </Projector>
      {recap.error && <Notice tone="warn">There is no recap: {recap.error}</Notice>}
      {recap.data && <RecapPanel recap={recap.data} odds={odds.data} playback={playback} />}
      {odds.error && <Notice tone="warn">There are no odds to draw: {odds.error}</Notice>}
    </>
  );
}

export function Replay({ summary }: { summary: SceneSummary }) {
  const table = useTable();
  const { data, error, reload } = useLoad(
    (signal) => loadShots(table, summary.scene, { signal }),
    [summary.last, summary.revealed],
  );
  return (
    <Showing
      title={titleOf(summary)}
      back="history"
      secret={summary.secret && !summary.revealed}
      actions={
        <>
          <Button
            class="replay-to-recap"
            icon={ScrollText}
            onClick={() => document.querySelector(".recap")?.scrollIntoView()}
          >
            Recap
          </Button>
          <ShareRecap scene={summary.scene} title={titleOf(summary)} />
        </>
      }
    >
      {error && <Retry onRetry={reload}>{error}</Retry>}
      {data ? <Loaded summary={summary} shots={data} /> : !error && <Loading />}
    </Showing>
  );
}
