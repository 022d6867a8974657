import type { ChaseView, Outcome } from "../../net/protocol";
import { Hull } from "../../scene/Gauge";
import { listed } from "../../scene/wording";
import { count, words } from "../../ui/format";
import { Name } from "../../ui/Name";
import type { SceneParts } from "../scene";
import { starshipScene } from "../starship/starshipScene";
import { Successes, TrackExplained, trackScene } from "../track/trackScene";
import { ChaseField } from "./ChaseField";
import "./chase.css";

function Gauges({ encounter: chase }: { encounter: ChaseView }) {
  const { hits, max_hits } = chase;
  return (
    <>
      <Successes track={chase} />
      <Hull label="Hits" value={hits} left={Math.max(0, max_hits - hits)} of={max_hits} />
    </>
  );
}

function GaugesExplained({ encounter: chase }: { encounter: ChaseView }) {
  return (
    <TrackExplained track={chase}>
      <p>
        <Name>{chase.craft}</Name> has taken {count(chase.hits, "hit")}. At {chase.max_hits} the chase is
        lost.{!chase.opponent && " The other ship keeps the pace that the crew must beat."}
      </p>
    </TrackExplained>
  );
}

function losses(chase: ChaseView, outcome: Outcome) {
  const lost = (amount = 0, of: number, what: string) =>
    amount > 0 && (of >= amount ? `${amount} of ${of} ${what} lost` : `${amount} ${what} lost`);
  const wrecked = (outcome.wrecked ?? []).map((system) => system.replaceAll("_", " "));
  const lines = [
    lost(outcome.hull_points_lost, chase.hull_points, "Hull Points"),
    lost(outcome.shield_points_lost, chase.shield_points, "Shield Points"),
    wrecked.length > 0 && `${words(listed(wrecked))} wrecked`,
  ];
  return lines.some(Boolean) ? lines : ["Nothing lost"];
}

export const scene: SceneParts<ChaseView> = {
  ...trackScene,
  ...starshipScene,
  Field: ChaseField,
  Gauges,
  GaugesExplained,
  meterShown: (chase) => chase.meter_shown,
  losses,
  score: (chase) => `${trackScene.score(chase)} and ${count(chase.hits, "hit")} taken`,
};
