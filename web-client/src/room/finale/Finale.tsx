import { useEffect, useState } from "preact/hooks";
import type { Encounter } from "../../games/registry";
import type { SpectatorView } from "../../net/protocol";
import { contestOf, isTriumph, seriesOf } from "../../scene/contest";
import { crewsOf } from "../../scene/crews";
import { FinalOrder } from "../../scene/FinalOrder";
import { endingOf } from "../../scene/Passage";
import { Standings } from "../../scene/Standings";
import { Story } from "../beats/Story";
import { Vista } from "../title/Vista";
import { Awards } from "./Awards";
import { Board } from "./Board";
import { type Act, awardsAct, openingActs, pagesOf } from "./programme";
import { Result } from "./Result";
import { useResumable } from "./resume";
import { useWinners } from "./useWinners";
import "./finale.css";

interface Props {
  view: SpectatorView;
  encounter: Encounter;
}

/** With no awards to go on to, it comes back to the result and waits there for them. */
function useAct(encounter: Encounter, sizes: number[]): Act {
  const [step, setStep] = useState(0);
  const opening = openingActs(encounter);
  const act =
    opening[step] ??
    (sizes.length > 0 ? awardsAct(sizes, step - opening.length) : { kind: "result", ms: null });
  useEffect(() => {
    if (act.ms === null) return;
    const timer = setTimeout(() => setStep(step + 1), act.ms);
    return () => clearTimeout(timer);
  }, [step, act.ms]);
  return act;
}

function Ceremony({ view, encounter }: Props) {
  useResumable(encounter.scene);
  const pages = pagesOf(useWinners(encounter.scene));
  const act = useAct(
    encounter,
    pages.map((page) => page.length),
  );
  const [contest, series, ending] = [contestOf(encounter), seriesOf(encounter), endingOf(encounter)];
  if (act.kind === "ending" && ending) return <Story label="Ending" passage={ending} />;
  return (
    <div class={`bookend finale ${isTriumph(encounter) ? "tone-good" : "tone-bad"}`} data-act={act.kind}>
      <Vista encounter={encounter} picture={act.kind === "awards" ? ending?.picture : null} />
      {act.kind === "result" && <Result encounter={encounter} />}
      {act.kind === "order" && contest && (
        <Board rows={contest.entrants.length}>
          <FinalOrder encounter={encounter} contest={contest} own={undefined} losses />
        </Board>
      )}
      {act.kind === "standings" && series && (
        <Board rows={series.standings.length}>
          <Standings series={series} />
        </Board>
      )}
      {act.kind === "awards" && <Awards view={view} encounter={encounter} pages={pages} {...act} />}
    </div>
  );
}

/** How the scene ended, and an award for everyone. It starts again when the GM changes the outcome. */
export function Finale({ view }: { view: SpectatorView }) {
  const { encounter } = view;
  if (!encounter?.outcome) return null;
  const outcomes = [encounter, ...crewsOf(encounter)].map(({ outcome }) => outcome);
  return <Ceremony key={JSON.stringify([encounter.scene, outcomes])} view={view} encounter={encounter} />;
}
