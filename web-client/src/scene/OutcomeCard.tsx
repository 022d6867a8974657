import { Flag, Trophy } from "lucide-preact";
import type { Encounter } from "../games/registry";
import { crewNameOf, lossesOf, sceneParts, xpOf } from "../games/scene";
import { count, ordinal } from "../ui/format";
import { Name } from "../ui/Name";
import {
  type Contest,
  contestOf,
  type Entrant,
  hasCeremony,
  seriesOf,
  winnersOf,
  winningPlaces,
} from "./contest";
import { asCrew, crewById, crewsOf, hasCrews } from "./crews";
import { FinalOrder } from "./FinalOrder";
import { endingOf, Passage } from "./Passage";
import { Podium } from "./Podium";
import { Standings } from "./Standings";
import { lookOf } from "./VerdictCard";
import { type SceneView, verdictOf } from "./wording";
import "./card.css";
import "./results.css";

/** The track or the card that ended the scene, what it cost and earned, and the GM's note. */
export function Upshot({ encounter, lines }: { encounter: Encounter; lines: string[] }) {
  return (
    <>
      {encounter.ended_by && (
        <p>
          Decided by <Name>{encounter.ended_by}</Name>
        </p>
      )}
      {lines.length > 0 && (
        <ul class="outcome-losses">
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
      {encounter.outcome?.note && <p dir="auto">{encounter.outcome.note}</p>}
    </>
  );
}

/** How it ended for one crew. */
function CrewsResult({ encounter, placed }: { encounter: Encounter; placed: string[] }) {
  const { Emblem } = lookOf(encounter);
  const opposition = sceneParts(encounter.kind).opposition?.(encounter);
  return (
    <>
      <span class="card-emblem">
        <Emblem aria-hidden="true" />
      </span>
      <div class="grow">
        <p class="outcome-verdict figure">
          {verdictOf(encounter)}{" "}
          <small>
            for <Name>{crewNameOf(encounter)}</Name>
          </small>
        </p>
        {opposition && (
          <p class="outcome-how">
            {opposition.verb} <Name>{opposition.name}</Name>
          </p>
        )}
        <Upshot encounter={encounter} lines={[...placed, ...lossesOf(encounter)]} />
      </div>
    </>
  );
}

export function Headline({ winners: [winner, ...tied], anyWon }: { winners: Entrant[]; anyWon: boolean }) {
  if (!winner) return <>{anyWon ? "Finished" : "Nobody wins"}</>;
  if (tied.length > 0) return <>{`${tied.length + 1} ${winner.crew ? "crews" : "rivals"} share 1st`}</>;
  return (
    <>
      <Name clip>{winner.name}</Name> wins
    </>
  );
}

/** Who won, for someone who is in none of several crews. */
function FieldsResult({ encounter, contest }: { encounter: Encounter; contest: Contest }) {
  const winners = winnersOf(encounter, contest);
  const crews = crewsOf(encounter);
  const won = crews.filter(({ outcome }) => outcome?.result === "success").length;
  const Emblem = winners[0]?.crew ? Trophy : Flag;
  const rule = contest.podium === null ? [] : [`${winningPlaces(contest.podium)} to win`];
  const [good, bad] = contest.podium ? ["won", "lost"] : ["succeeded", "failed"];
  const tally = won === 0 ? `Every crew ${bad}` : `${won} of ${count(crews.length, "crew")} ${good}`;
  return (
    <>
      <span class="card-emblem">
        <Emblem aria-hidden="true" />
      </span>
      <div class="grow">
        <p class="outcome-verdict outcome-winner figure">
          <Headline winners={winners} anyWon={won > 0} />
        </p>
        <Upshot encounter={encounter} lines={[...rule, tally, ...xpOf(encounter)]} />
      </div>
    </>
  );
}

export function placeLines({ entrants, podium }: Contest, id: string | undefined): string[] {
  const entrant = entrants.find((one) => (id ? one.id === id : one.crew));
  if (!entrant) return [];
  const place = `${entrant.out ? "Out, " : ""}${ordinal(entrant.place)} of ${entrants.length}`;
  if (podium === null) return [place];
  const scoreless = !entrant.out && entrant.place <= podium && entrant.successes === 0;
  return [place, scoreless ? "A win takes 1 success" : `${winningPlaces(podium)} to win`];
}

interface OutcomeProps {
  view: Pick<SceneView, "encounter">;
  /** Of several crews, the one whose result comes first. */
  crew?: string | null | undefined;
  /** False where the ending is told elsewhere on the screen. */
  ending?: boolean;
  /** False where there is no room for the losses of each of several crews. */
  everyLoss?: boolean;
}

/** The result and its cost, with the ending that the GM prepared for it. */
export function OutcomeCard({
  view: { encounter },
  crew,
  ending: told = true,
  everyLoss = true,
}: OutcomeProps) {
  if (!encounter?.outcome) return null;
  const own = crewById(encounter, crew)?.id;
  const played = asCrew(encounter, own);
  const contest = contestOf(encounter);
  const series = seriesOf(encounter);
  const ending = told && endingOf(encounter);
  const whole = !own && hasCrews(encounter);
  const result =
    contest && whole ? (
      <FieldsResult encounter={encounter} contest={contest} />
    ) : (
      <CrewsResult encounter={played} placed={contest ? placeLines(contest, own) : []} />
    );
  const ranked = hasCeremony(encounter);
  return (
    <div
      class={`outcome ${lookOf(played).tone} ${ending ? "outcome-told" : ""} ${ranked ? "outcome-contest" : ""}`}
    >
      {ranked ? (
        <div class="outcome-ceremony">
          <div class="outcome-head">{result}</div>
          {contest && <Podium encounter={encounter} contest={contest} />}
        </div>
      ) : (
        result
      )}
      {contest && (
        <FinalOrder encounter={encounter} contest={contest} own={own} losses={whole && everyLoss} />
      )}
      {series && <Standings series={series} />}
      {ending && <Passage label="Ending" passage={ending} />}
    </div>
  );
}
