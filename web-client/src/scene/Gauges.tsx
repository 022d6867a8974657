import type { Encounter } from "../games/registry";
import { sceneParts } from "../games/scene";
import { Name } from "../ui/Name";
import { contestOf, seriesOf } from "./contest";
import { asCrew, type Crew, hasCrews } from "./crews";
import { Gauge } from "./Gauge";
import { Standings } from "./Standings";

interface GaugesProps {
  encounter: Encounter;
  /** Of several crews, the one whose gauges they are. */
  crew?: Crew | undefined;
}

/** The score and the damage. For the whole of a field of crews, what wins it. */
export function Gauges({ encounter, crew }: GaugesProps) {
  const game = sceneParts(encounter.kind);
  const played = asCrew(encounter, crew?.id);
  return (
    <span class="gauges">
      {game.crews && !crew && hasCrews(encounter) ? (
        <game.crews.Gauges encounter={encounter} />
      ) : (
        <>
          <span class="gauge-craft figure">
            <Name clip>{played.craft}</Name>{" "}
          </span>
          <game.Gauges encounter={played} />
        </>
      )}
      {encounter.dc !== null && (
        <Gauge label={encounter.dice.difficulty} value={encounter.dc} class="gauge-dc" />
      )}
    </span>
  );
}

export function GaugesExplained({ encounter, crew }: GaugesProps) {
  const game = sceneParts(encounter.kind);
  const contest = hasCrews(encounter) && contestOf(encounter);
  const series = seriesOf(encounter);
  return (
    <>
      {contest && game.crews && <game.crews.Table encounter={encounter} contest={contest} />}
      {contest && game.crews && !crew ? (
        <game.crews.GoalExplained encounter={encounter} />
      ) : (
        <game.GaugesExplained encounter={asCrew(encounter, crew?.id)} />
      )}
      {encounter.secret && <p>The GM keeps this scene's numbers secret.</p>}
      {series && <Standings series={series} />}
    </>
  );
}
