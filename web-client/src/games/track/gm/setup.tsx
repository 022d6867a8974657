import { difficultyFigure } from "../../../gm/setup/figures";
import type { Occasion } from "../../../gm/setup/own/story";
import type { PartProps } from "../../../gm/setup/setup";
import type { Appraisal } from "../../../net/types";
import { winningPlaces } from "../../../scene/contest";
import { count, Stepper } from "../../../ui";
import type { EndingCost, Figure, SetupParts } from "../../setup";
import type { TrackSetup } from "../types";
import { finishedContest } from "./contest";
import { hasCrewOfOne, hasCrews } from "./crews/parts";
import { withNamedOpponent } from "./Opponent";

export const ROUNDS = 6;

export function RoundsField({ setup, onChange }: PartProps<TrackSetup>) {
  return (
    <Stepper
      label="Rounds"
      min={3}
      max={20}
      value={setup.rounds ?? ROUNDS}
      onChange={(rounds) => onChange({ rounds, course: setup.course?.slice(0, rounds) })}
    />
  );
}

export function roundsText({ rounds = ROUNDS }: TrackSetup): string {
  return count(rounds, "round");
}

export function hasRandomRounds({ course, rounds = ROUNDS }: TrackSetup): boolean {
  return (course ?? []).filter(Boolean).length < rounds;
}

/** What a list says of a set-up's field, after its rounds. */
export function contestText({ crews = [], series }: TrackSetup): string[] {
  return [crews.length > 0 && count(crews.length, "crew"), series].filter((part) => typeof part === "string");
}

function goalFigures({ needed }: Appraisal, { podium }: TrackSetup): Figure[] {
  if (!podium)
    return [["To win", needed, "The successes that win at a cost. One more wins with nothing lost."]];
  return [
    [
      "To win",
      winningPlaces(podium),
      "The place that wins, for a crew that finishes with at least 1 success.",
    ],
    [
      "Unscathed",
      needed + 1,
      "The successes that cost a crew nothing at the finish, whether it wins or not.",
    ],
  ];
}

export function trackFigures(difficulty: string, appraisal: Appraisal, setup: TrackSetup): Figure[] {
  return [
    difficultyFigure(difficulty, `The ${difficulty} of every check that nothing makes harder.`, appraisal),
    ...goalFigures(appraisal, setup),
  ];
}

export const TRACK_POLICY =
  "A simulated crew plays for the most successes over this round and the next, and shuns hits as the damage mounts.";

const OUTCOME_ROWS: Occasion[] = [
  { when: "success", label: "Success" },
  { when: "costly_success", label: "Costly success" },
  { when: "failure", label: "Failure" },
  { when: "disaster", label: "Disaster" },
];

/** What any game on a track has. `noCraft` is the edit that takes away the craft of the one crew. */
export function trackParts<S extends TrackSetup>(costs: EndingCost[], noCraft: Partial<S>) {
  return {
    finished(setup) {
      const named = finishedContest(withNamedOpponent(setup));
      return hasCrews(setup) ? { ...named, ...noCraft, crew: null } : named;
    },
    suggested: (setup, view) => (hasCrewOfOne(setup, view) ? ["short_handed"] : []),
    lastRound: ({ rounds = ROUNDS }) => rounds,
    endings: { rows: OUTCOME_ROWS, costs },
    ownKinds: ["obstacle", "action", "effect"],
  } satisfies Partial<SetupParts<S>>;
}

export const COURSE_CARDS = {
  kind: "obstacle" as const,
  ids: ({ course }: TrackSetup) => course ?? [],
  keeping: <S extends TrackSetup>(setup: S, exists: (id: string) => boolean): S => ({
    ...setup,
    course: setup.course?.map((id) => (id && exists(id) ? id : null)),
  }),
};
