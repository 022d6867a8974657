import type { Encounter } from "../../games/registry";
import { lossesOf, sceneParts, titleOf, xpOf } from "../../games/scene";
import { Likeness } from "../../scene/art/Likeness";
import { Struck } from "../../scene/art/Struck";
import { contestOf, isTriumph, winnersOf } from "../../scene/contest";
import { hasCrews } from "../../scene/crews";
import { Headline, placeLines, Upshot } from "../../scene/OutcomeCard";
import { Podium } from "../../scene/Podium";
import { wearOf } from "../../scene/VerdictCard";
import { verdictOf } from "../../scene/wording";
import { Name } from "../../ui/Name";
import { useFitted } from "../beats/useFitted";
import { artOf } from "../title/art";
import { Confetti } from "./Confetti";

export function Verdict({ encounter }: { encounter: Encounter }) {
  const contest = hasCrews(encounter) && contestOf(encounter);
  if (!contest) return <>{verdictOf(encounter)}</>;
  return <Headline winners={winnersOf(encounter, contest)} anyWon={isTriumph(encounter)} />;
}

/** Several crews each have losses of their own, which the final order tells. */
export function costsOf(encounter: Encounter): string[] {
  if (hasCrews(encounter)) return xpOf(encounter);
  const contest = contestOf(encounter);
  return [...(contest ? placeLines(contest, undefined) : []), ...lossesOf(encounter)];
}

function How({ encounter }: { encounter: Encounter }) {
  const game = sceneParts(encounter.kind);
  const opposition = game.opposition?.(encounter);
  if (hasCrews(encounter)) return null;
  return (
    <p class="result-how figure">
      {opposition ? (
        <>
          {opposition.verb} <Name>{opposition.name}</Name>
        </>
      ) : (
        "Ended"
      )}{" "}
      in round {encounter.round}
      {game.score && `, with ${game.score(encounter)}`}
    </p>
  );
}

function Tableau({ encounter }: { encounter: Encounter }) {
  const contest = contestOf(encounter);
  if (contest) return <Podium encounter={encounter} contest={contest} />;
  const { Crew } = artOf(encounter);
  const burning = !isTriumph(encounter) && !sceneParts(encounter.kind).craftless;
  return (
    <span class="result-craft">
      <Struck damage={0} wear={wearOf(encounter, burning ? 1 : 0)}>
        <Likeness picture={encounter.craft_picture}>
          <Crew />
        </Likeness>
      </Struck>
    </span>
  );
}

export function Result({ encounter }: { encounter: Encounter }) {
  const won = isTriumph(encounter);
  return (
    <>
      {won && <div class="room-rays" />}
      {won && <Confetti />}
      <div class="result" ref={useFitted<HTMLDivElement>(encounter)}>
        <p class="room-label">
          <Name clip>{titleOf(encounter)}</Name>
        </p>
        <div class="result-stamp">
          <h2 class={hasCrews(encounter) ? "result-winner" : undefined}>
            <Verdict encounter={encounter} />
          </h2>
        </div>
        <How encounter={encounter} />
        <div class={`result-tableau ${contestOf(encounter) ? "result-tableau-ranked" : ""}`}>
          <Tableau encounter={encounter} />
        </div>
        <div class="result-upshot">
          <Upshot encounter={encounter} lines={costsOf(encounter)} />
        </div>
      </div>
    </>
  );
}
