import type { ComponentChildren } from "preact";
import { Scenery } from "../../scene/art/Scenery";
import { Gauge } from "../../scene/Gauge";
import { OpponentPlate } from "../../scene/OpponentPlate";
import { VerdictCard } from "../../scene/VerdictCard";
import { WinMeter } from "../../scene/WinMeter";
import { successOrFailure, TAKING_ROLES } from "../../scene/wording";
import { count, ordinal } from "../../ui/format";
import { Name } from "../../ui/Name";
import type { PosterArt } from "../cover";
import type { SceneParts } from "../scene";
import { CrewsField } from "./CrewsField";
import { FieldExplained, FieldGauges, WinExplained } from "./FieldGauges";
import { Laps, LapsExplained } from "./Laps";
import { ObstacleCard } from "./ObstacleCard";
import { courseOf, oppositionOf, wordsFor } from "./opposition";
import type { Track } from "./types";
import "../../scene/styles";
import "./track.css";
import "./opponent.css";
import "./crews.css";
import "./crewsCompact.css";

interface TrackFieldProps {
  track: Track;
  chance: number | null;
  class: string;
  lanes: number;
  Backdrop: PosterArt["Backdrop"];
  /** The craft on their course. */
  children: ComponentChildren;
}

export function TrackField({ track, chance, class: extra, lanes, Backdrop, children }: TrackFieldProps) {
  const { opponent } = track;
  return (
    <div
      class={`field-of-play field-track ${extra}`}
      style={{ "--lanes": lanes }}
      data-crew={opponent && courseOf(opponent)}
    >
      <Scenery encounter={track}>
        <Backdrop progress={track.round + track.successes} />
      </Scenery>
      <div class="runway">
        {children}
        <OpponentPlate encounter={track} />
      </div>
      {chance !== null && <WinMeter chance={chance} />}
      <div class="card-slot">
        {track.outcome ? <VerdictCard encounter={track} /> : <ObstacleCard track={track} />}
      </div>
    </div>
  );
}

export function Successes({ track: { successes, needed, podium } }: { track: Track }) {
  return <Gauge label="Successes" value={successes} of={podium || successes > needed ? undefined : needed} />;
}

export function Place({ place }: { place: number }) {
  return <Gauge label="Place" value={ordinal(place)} class="gauge-place" />;
}

function Difficulty({ track: { dc, dice } }: { track: Track }) {
  return dc === null ? null : <p>{`An Average check is against ${dice.difficulty} ${dc}.`}</p>;
}

function GoalExplained({ encounter: track }: { encounter: Track }) {
  return (
    <>
      <p>
        Each crew scores its own successes. <WinExplained track={track} />
      </p>
      <Difficulty track={track} />
    </>
  );
}

/** What the score and the difficulty mean. `children` explain the damage. */
export function TrackExplained({ track, children }: { track: Track; children: ComponentChildren }) {
  return (
    <>
      <p>
        The crew has {trackScene.score(track)}. <WinExplained track={track} />
      </p>
      {children}
      {track.opponent && !track.podium && (
        <p>
          <Name>{track.opponent.name}</Name> {wordsFor(track.opponent).drawn}
        </p>
      )}
      <Difficulty track={track} />
    </>
  );
}

export const trackScene = {
  phases: {
    roles: TAKING_ROLES,
    obstacle: {
      name: "Obstacle",
      meaning: "One character in a listed role tries to get past the obstacle.",
      awaited: "Who takes on the obstacle?",
    },
    action: {
      name: "Action",
      meaning: "One character takes the crew's action for the round.",
      awaited: "The crew chooses its move",
    },
    crews: {
      name: "Crews",
      meaning: "Every crew plays its obstacle and its action, at the same time as the others.",
      awaited: "The crews make their moves",
    },
  },
  crews: { Field: CrewsField, Gauges: FieldGauges, GoalExplained, Table: FieldExplained },
  rounds: { total: ({ rounds }) => rounds, Marks: Laps, Explained: LapsExplained },
  opposition: oppositionOf,
  checkResult: successOrFailure,
  score: ({ successes }) => count(successes, "success", "successes"),
} satisfies Partial<SceneParts<Track>>;
