import { ArrowRight, Users } from "lucide-preact";
import type { Encounter } from "../../../games/registry";
import { awaitedCrews } from "../../../scene/crewState";
import { asCrew, type Crew, crewsOf } from "../../../scene/crews";
import { Panel } from "../../../ui";
import { Steady } from "../../controls/Steady";
import { useGm } from "../../table";
import { Acting } from "../Acting";
import type { useActor } from "../actor";
import { NextStep } from "../NextStep";
import { Pass } from "../Pass";
import { Pitches } from "../Pitches";
import { Step } from "../Step";
import { stepOf } from "./atPlay";
import { CrewBoard } from "./CrewBoard";
import { CrewName } from "./CrewName";

type Chosen = ReturnType<typeof useActor>;

/** What a crew is waiting for, and the way past that. Once it is done, the way on to the next. */
function WayOn({ encounter, crew, onCrew }: { encounter: Encounter; crew: Crew; onCrew(id: string): void }) {
  const step = stepOf(useGm().gm, crew);
  const awaited = awaitedCrews(encounter);
  const following = awaited.find(({ number }) => number > crew.number) ?? awaited[0];
  const idle = step?.prompt ?? (crew.phase === "out" && "Out.");
  if (awaited.some(({ id }) => id === crew.id)) {
    return step?.passing && <Pass crew={crew} effect={step.passing} />;
  }
  return (
    <>
      {idle && crew.members.length > 0 && <p class="muted small">{idle}</p>}
      {crew.members.length === 0 && <p class="muted small">Nobody is aboard, so it sits the rounds out.</p>}
      {following && (
        <Step icon={ArrowRight} onPress={() => onCrew(following.id)}>
          On to the next crew
        </Step>
      )}
    </>
  );
}

/** Her orders while several crews play: the board of them all, and under it the one that she has chosen. */
export function CrewOrders({ encounter, chosen }: { encounter: Encounter; chosen: Chosen }) {
  const { crew, onCrew } = chosen;
  const { gm } = useGm();
  const crews = crewsOf(encounter);
  const awaited = awaitedCrews(encounter).length;
  const board = <CrewBoard encounter={encounter} crew={crew} onCrew={onCrew} />;
  const step = stepOf(gm, crew);
  const played = asCrew(encounter, crew?.id);
  return (
    <>
      {awaited > 0 ? (
        <NextStep encounter={encounter} title={`Waiting for ${awaited} of ${crews.length} crews`}>
          {board}
        </NextStep>
      ) : (
        <>
          <NextStep encounter={encounter} />
          <Panel title="Stations" icon={Users}>
            {board}
          </Panel>
        </>
      )}
      {crew ? (
        <Steady key={crew.id} class="gm-crew-orders" about={`${crew.phase} ${played.pitches?.length}`}>
          <Pitches encounter={played} />
          <Acting {...chosen} encounter={played} ofCrew={{ name: <CrewName crew={crew} />, step }}>
            <WayOn encounter={encounter} crew={crew} onCrew={onCrew} />
          </Acting>
        </Steady>
      ) : (
        <Panel title="Act for" tone="plain">
          <p class="muted small">
            {awaited > 0
              ? "Tap a crew to act or pass for it, or to type in real dice."
              : "Tap a crew to change its roles. Players can change their own."}
          </p>
        </Panel>
      )}
    </>
  );
}
