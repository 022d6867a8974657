import { EyeOff } from "lucide-preact";
import { useState } from "preact/hooks";
import { href } from "../app/router";
import { coverOf } from "../games/cover";
import { useTable, useView } from "../net/context";
import { useLoad } from "../net/loading";
import type { SceneSummary, Scenes } from "../net/types";
import { ResultBadge } from "../scene/ResultBadge";
import { Badge, Button, count, Loading, Name, Names, Retry } from "../ui";
import { CrewResults } from "./CrewResults";
import "./campaign.css";

const LATEST = 5;
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

const xpOf = ({ outcome }: SceneSummary) => outcome?.xp ?? 0;
const figure = (xp: number) => xp.toLocaleString("en");

function Line({ summary, hidden }: { summary: SceneSummary; hidden: boolean }) {
  const { scene, at, kind, title, result, ending, crew, outcome, podium, crews = [] } = summary;
  const several = crews.length > 0;
  return (
    <li>
      <a class="crew-ledger-line" href={href(["history", useTable().table, `${scene}`])}>
        <span class="grow">
          <span class="figure">
            <Name>{title ?? coverOf(kind).name}</Name>
          </span>{" "}
          <span class="small">
            {result && !several && <ResultBadge result={result} podium={podium} />}{" "}
            {ending && <Name>{ending}</Name>}
          </span>{" "}
          <span class="crew-ledger-facts muted">
            {DAY.format(at)} · {several ? count(crews.length, "crew") : <Names names={crew} />}
          </span>
        </span>{" "}
        {hidden && (
          <Badge tone="special" icon={EyeOff}>
            Secret
          </Badge>
        )}
        {outcome?.xp != null && <span class="figure">{figure(outcome.xp)} XP</span>}
      </a>
      {several && <CrewResults summary={summary} />}
    </li>
  );
}

/** The scenes that the crew has finished, newest first, and the XP that they add up to. */
export function Ledger() {
  const table = useTable();
  const { encounter } = useView();
  const [all, setAll] = useState(false);
  const { data, error, reload } = useLoad(
    (signal) => table.request<Scenes>("scenes", { signal }),
    // Between scenes any entry may edit an outcome or reveal one. In play, the ledger stands still.
    [encounter?.scene, encounter?.outcome && table.seq.value],
  );
  if (error) return <Retry onRetry={reload}>{error}</Retry>;
  if (!data) return <Loading />;
  const ended = data.scenes.filter(({ result }) => result !== null).reverse();
  if (ended.length === 0) return <p class="muted small">Each scene is entered here when it ends.</p>;

  const isGm = table.seat.value?.audience === "gm";
  const isHidden = ({ secret, revealed, outcome }: SceneSummary) =>
    !isGm && secret && !revealed && outcome?.xp == null;
  const hidden = ended.filter(isHidden).length;
  // Between crews, one's win is another's loss.
  const together = ended.filter(({ crews }) => !crews?.length);
  const contests = ended.length - together.length;
  const won = together.filter(({ result }) => result === "success").length;
  const earns = ended.some(({ outcome }) => outcome?.xp != null);
  return (
    <div class="stack tight">
      <p class="crew-ledger-total">
        <span class="muted small">
          {count(ended.length, "scene")}
          {together.length > 0 && `, ${won} won`}
          {contests > 0 && `, ${contests} between crews`}
          {earns && hidden > 0 && `. The total leaves out ${count(hidden, "secret one")}`}
        </span>{" "}
        {earns && <span class="figure">{figure(ended.reduce((sum, scene) => sum + xpOf(scene), 0))} XP</span>}
      </p>
      <ol aria-label="Ledger">
        {(all ? ended : ended.slice(0, LATEST)).map((summary) => (
          <Line key={summary.scene} summary={summary} hidden={isHidden(summary)} />
        ))}
      </ol>
      {!all && ended.length > LATEST && (
        <Button size="small" onClick={() => setAll(true)}>
          Show all {ended.length}
        </Button>
      )}
    </div>
  );
}
