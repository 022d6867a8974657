import type { ChaseView, Outcome } from "../../net/protocol";
import { contestOf } from "../../scene/contest";
import { crewsOf } from "../../scene/crews";
import { Hull } from "../../scene/Gauge";
import { count } from "../../ui/format";
import { Name } from "../../ui/Name";
import type { SceneParts } from "../scene";
import { shipLosses } from "../starship/shipLosses";
import { starshipScene } from "../starship/starshipScene";
import { Place, Successes, TrackExplained, trackScene } from "../track/trackScene";
import { ChaseField } from "./ChaseField";
import "./chase.css";

function Gauges({ encounter: chase }: { encounter: ChaseView }) {
  const { hits, max_hits } = chase;
  const place = crewsOf(chase).find(({ craft }) => craft === chase.craft)?.place;
  return (
    <>
      <Successes track={chase} />
      <Hull label="Hits" value={hits} left={Math.max(0, max_hits - hits)} of={max_hits} />
      {place && <Place place={place} />}
    </>
  );
}

function GaugesExplained({ encounter: chase }: { encounter: ChaseView }) {
  return (
    <TrackExplained track={chase}>
      <p>
        <Name>{chase.craft}</Name> has taken {count(chase.hits, "hit")}. At {chase.max_hits} the chase is
        lost.
        {!chase.opponent && !contestOf(chase) && " The other ship keeps the pace that the crew must beat."}
      </p>
    </TrackExplained>
  );
}

function losses(chase: ChaseView, outcome: Outcome) {
  const lines = shipLosses(outcome, chase);
  return lines.length > 0 ? lines : ["Nothing lost"];
}

export const scene: SceneParts<ChaseView> = {
  ...trackScene,
  ...starshipScene,
  Field: ChaseField,
  Gauges,
  GaugesExplained,
  meterShown: (chase) => chase.meter_shown,
  health: ({ hits, max_hits }) => ({
    left: Math.max(0, max_hits - hits),
    of: max_hits,
    reading: `${hits}/${max_hits} hits`,
  }),
  losses,
  whole: ({ hull_points }) => ({ hull_points }),
  score: (chase) => `${trackScene.score(chase)} and ${count(chase.hits, "hit")} taken`,
};
