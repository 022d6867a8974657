import { Compass, Crosshair, LifeBuoy, Wrench } from "lucide-preact";
import type { Outcome, RaceView } from "../../net/protocol";
import { contestOf } from "../../scene/contest";
import { hasCrews } from "../../scene/crews";
import { Gauge, healthTone } from "../../scene/Gauge";
import { Bar } from "../../scene/Pips";
import { ordinal } from "../../ui/format";
import { Name } from "../../ui/Name";
import type { SceneParts } from "../scene";
import { Place, Successes, TrackExplained, trackScene } from "../track/trackScene";
import { lastDamage } from "./damage";
import { RaceField, RunningOrder } from "./RaceField";
import "./race.css";

function Gauges({ encounter: race }: { encounter: RaceView }) {
  const { sdp, max_sdp, sp, max_sp, rivals, place } = race;
  return (
    <>
      <Successes track={race} />
      <Gauge label="SDP" value={sdp} of={max_sdp} class={`gauge-sdp ${healthTone(sdp, max_sdp)}`}>
        <Bar left={sdp} of={max_sdp} />
      </Gauge>
      {max_sp > 0 && <Gauge label="SP" value={sp} class="gauge-sp" />}
      {(Object.keys(rivals).length > 0 || hasCrews(race)) && <Place place={place} />}
    </>
  );
}

function GaugesExplained({ encounter: race }: { encounter: RaceView }) {
  return (
    <TrackExplained track={race}>
      <p>
        <Name>{race.craft}</Name> has {race.sdp} of {race.max_sdp} SDP (structure) and {race.sp} SP (armour).
        Armour is taken off each hit. At 0 SDP the race is lost.
      </p>
      {!hasCrews(race) && <RunningOrder race={race} />}
    </TrackExplained>
  );
}

/** A contest tells its places apart from the losses. */
function losses(race: RaceView, outcome: Outcome) {
  const { sdp, max_sdp, sp, max_sp, rivals, place } = race;
  const racers = Object.keys(rivals).length + 1;
  return [
    outcome.place != null &&
      !contestOf(race) &&
      (racers > 1 ? `${ordinal(place)} of ${racers}` : ordinal(outcome.place)),
    Boolean(outcome.sdp_lost) && `${outcome.sdp_lost} SDP lost at the finish`,
    Boolean(outcome.sp_lost) && `${outcome.sp_lost} SP lost at the finish`,
    `${sdp} of ${max_sdp} SDP left`,
    max_sp > 0 && `${sp} of ${max_sp} SP left`,
  ];
}

export const scene: SceneParts<RaceView> = {
  ...trackScene,
  gmTitle: { long: "Referee", short: "Referee" },
  phases: {
    ...trackScene.phases,
    damage: {
      name: "Damage",
      meaning: "The vehicle was hit, and the damage is still to roll.",
      awaited: "The damage is still to roll",
    },
    rivals: { name: "Rivals", meaning: "Each rival makes one check.", awaited: "The rivals make their move" },
  },
  roles: { driver: LifeBuoy, navigator: Compass, operator: Crosshair, technician: Wrench },
  Field: RaceField,
  Gauges,
  GaugesExplained,
  opponents: { name: "Rivals", members: (race) => race.rivals },
  pool: ({ luck, max_luck }) => ({ name: "Luck", short: "Luck", left: luck, of: max_luck }),
  lastOtherRoll: lastDamage,
  health: ({ sdp, max_sdp }) => ({ left: sdp, of: max_sdp, reading: `${sdp} SDP` }),
  losses,
  whole: ({ max_sdp, max_sp }) => ({ sdp: max_sdp, sp: max_sp }),
};
