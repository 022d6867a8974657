import { ScrollText } from "lucide-preact";
import { coverOf } from "../games/cover";
import { sceneParts } from "../games/scene";
import { useTable } from "../net/context";
import { useLoad } from "../net/loading";
import type { MeterHistory, Recap, SceneSummary } from "../net/types";
import { Button, Loading, Retry } from "../ui";
import { Auditorium } from "./Auditorium";
import { MomentActions } from "./MomentActions";
import { Projector } from "./Projector";
import { useLinkedPlayback } from "./place";
import { RecapPanel } from "./RecapPanel";
import { loadShots, type Shot } from "./reel";
import { ShareRecap } from "./ShareRecap";

export function titleOf({ title, craft, crews = [], kind }: SceneSummary): string {
  const { name } = coverOf(kind);
  return (
    title ??
    (crews.length > 0 ? `${name} of ${crews.length} crews` : sceneParts(kind).craftless ? name : craft)
  );
}

function Loaded({ summary, shots }: { summary: SceneSummary; shots: Shot[] }) {
  const table = useTable();
  const playback = useLinkedPlayback(shots);
  const recap = useLoad(
    (signal) => table.request<Recap>(`scenes/${summary.scene}/recap`, { signal }),
    [shots],
  );
  const odds = useLoad(
    (signal) => table.request<MeterHistory>(`scenes/${summary.scene}/meter`, { signal }),
    [shots],
  );
  function reload() {
    recap.reload();
    odds.reload();
  }
  return (
    <>
      <Projector playback={playback} odds={odds.data}>
        <MomentActions summary={summary} playback={playback} />
      </Projector>
      <div class="stack replay-recap">
        {recap.error && <Retry onRetry={reload}>There is no recap: {recap.error}</Retry>}
        {!recap.error && odds.error && (
          <Retry onRetry={reload}>There are no odds to draw: {odds.error}</Retry>
        )}
        {recap.data && <RecapPanel recap={recap.data} odds={odds.data} playback={playback} />}
      </div>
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
    <Auditorium
      title={titleOf(summary)}
      back="history"
      secret={(summary.secret || summary.secret_tracks) && !summary.revealed}
      actions={
        <>
          <Button
            class="replay-to-recap"
            icon={ScrollText}
            onClick={() => document.querySelector(".replay-recap")?.scrollIntoView()}
          >
            Recap
          </Button>
          <ShareRecap scene={summary.scene} title={titleOf(summary)} />
        </>
      }
    >
      {error && <Retry onRetry={reload}>{error}</Retry>}
      {data ? <Loaded summary={summary} shots={data} /> : !error && <Loading />}
    </Auditorium>
  );
}
