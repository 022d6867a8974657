import { History } from "lucide-preact";
import { route } from "../app/router";
import { coverOf } from "../games/cover";
import { ExportButton } from "../gm/broadcast/ExportButton";
import { useTable, useView } from "../net/context";
import { useLoad } from "../net/loading";
import type { CrewSummary } from "../net/protocol";
import type { SceneSummary, Scenes } from "../net/types";
import { MakeRoom } from "../pictures/MakeRoom";
import { CrewMark } from "../scene/CrewMark";
import { ResultBadge } from "../scene/ResultBadge";
import { Badge, count, Empty, Loading, Name, Notice, Retry } from "../ui";
import { ordinal } from "../ui/format";
import { Names } from "../ui/Name";
import { behind } from "../watch/delay";
import { Auditorium } from "./Auditorium";
import { keyedHref } from "./links";
import { Replay, titleOf } from "./Replay";

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function Poster({ kind }: Pick<SceneSummary, "kind">) {
  const { Backdrop, Crew, Foe } = coverOf(kind).poster;
  return (
    <div class="scene-poster">
      <Backdrop progress={0} />
      <Crew />
      <Foe variant={1} />
    </div>
  );
}

/** Each of several crews, in the order in which they finished. */
function Crews({ crews, podium }: { crews: CrewSummary[] } & Pick<SceneSummary, "podium">) {
  const placed = crews
    .map((crew, index) => ({ ...crew, number: index + 1 }))
    .sort((one, other) => (one.outcome?.place ?? 0) - (other.outcome?.place ?? 0));
  return (
    <ul class="scene-crews small">
      {placed.map(({ id, outcome, ...crew }) => (
        <li key={id}>
          {outcome?.place && <span class="figure muted">{ordinal(outcome.place)} </span>}
          <CrewMark crew={crew} />
          <Name clip>{crew.craft}</Name> {outcome && <ResultBadge result={outcome.result} podium={podium} />}
        </li>
      ))}
    </ul>
  );
}

function SceneLink({ summary }: { summary: SceneSummary }) {
  const { scene, at, kind, result, rounds, crew, secret, revealed, crews = [], podium } = summary;
  const { table } = useTable();
  return (
    <a class="scene-entry" data-game={kind} href={keyedHref(["history", table, `${scene}`])}>
      <Poster kind={kind} />
      <div class="stack tight">
        <h2>
          <Name>{titleOf(summary)}</Name>
        </h2>
        <p class="row small muted">
          {result && crews.length === 0 && <ResultBadge result={result} podium={podium} />}
          {result === null && <Badge tone="warn">In play</Badge>}
          {secret && <Badge tone="special">{revealed ? "Secrets revealed" : "Secret numbers"}</Badge>}
          {coverOf(kind).name} · {count(rounds, "round")}
          <time dateTime={new Date(at).toISOString()}>{DATE.format(at)}</time>
        </p>
        {crews.length > 0 ? (
          <Crews crews={crews} podium={podium} />
        ) : (
          <p class="small">
            <Names names={crew} />
          </p>
        )}
      </div>
    </a>
  );
}

/** A table's scenes, newest first, or with a scene in the route its replay. */
export function HistoryScreen() {
  const table = useTable();
  const view = useView();
  const { data, error, reload } = useLoad(
    (signal) => table.request<Scenes>("scenes", { signal }),
    [table.seq.value],
  );
  const asked = route.value.path[2];
  const delay = table.seat.value?.delay ?? 0;
  const opened = data?.scenes.find(({ scene }) => `${scene}` === asked);
  if (opened) return <Replay key={opened.scene} summary={opened} />;
  return (
    <Auditorium title={`History of ${view.name}`} back="table">
      {error && <Retry onRetry={reload}>{error}</Retry>}
      {!data && !error && <Loading />}
      {data && asked && (
        <Notice tone="warn">
          {delay > 0
            ? `This link is ${behind(delay)}. A newer scene opens here when its time comes.`
            : "That link names no scene of this table. Pick one of these."}
        </Notice>
      )}
      {data?.scenes.length === 0 && (
        <Empty icon={History} title="No scenes yet">
          Once a chase, a race or a combat starts, it can be replayed from here.
        </Empty>
      )}
      <ol class="scene-list">
        {[...(data?.scenes ?? [])].reverse().map((summary) => (
          <li key={summary.scene}>
            <SceneLink summary={summary} />
          </li>
        ))}
      </ol>
      {table.seat.value?.audience === "gm" && (
        <div class="row">
          <ExportButton />
          <MakeRoom />
        </div>
      )}
    </Auditorium>
  );
}
