import type { ComponentChildren } from "preact";
import { Scenery } from "../../scene/art/Scenery";
import { Gauge } from "../../scene/Gauge";
import { VerdictCard } from "../../scene/VerdictCard";
import { WinMeter } from "../../scene/WinMeter";
import { successOrFailure, TAKING_ROLES } from "../../scene/wording";
import { count } from "../../ui/format";
import { Name } from "../../ui/Name";
import type { PosterArt } from "../cover";
import type { SceneParts } from "../scene";
import { Laps, LapsExplained } from "./Laps";
import { ObstacleCard } from "./ObstacleCard";
import { OpponentPlate } from "./Opponent";
import { courseOf, oppositionOf, wordsFor } from "./opposition";
import type { Track } from "./types";
import "../../scene/styles";
import "./track.css";
import "./opponent.css";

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
        {opponent && <OpponentPlate track={track} opponent={opponent} />}
      </div>
      {chance !== null && <WinMeter chance={chance} />}
      <div class="card-slot">
        {track.outcome ? <VerdictCard encounter={track} /> : <ObstacleCard track={track} />}
      </div>
    </div>
  );
}

export function Successes({ track: { successes, needed } }: { track: Track }) {
  return <Gauge label="Successes" value={successes} of={successes > needed ? undefined : needed} />;
}

/** What the score and the difficulty mean. `children` explain the damage. */
export function TrackExplained({ track, children }: { track: Track; children: ComponentChildren }) {
  return (
    <>
      <p>
        The crew has {trackScene.score(track)}. After round {track.rounds}, {track.needed} win at a cost and{" "}
        {track.needed + 1} win clean.
      </p>
      {children}
      {track.opponent && (
        <p>
          <Name>{track.opponent.name}</Name> {wordsFor(track.opponent).drawn}
        </p>
      )}
      {track.dc !== null && <p>{`An Average check is against ${track.dice.difficulty} ${track.dc}.`}</p>}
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
  },
  rounds: { total: ({ rounds }) => rounds, Marks: Laps, Explained: LapsExplained },
  opposition: oppositionOf,
  checkResult: successOrFailure,
  score: ({ successes }) => count(successes, "success", "successes"),
} satisfies Partial<SceneParts<Track>>;
