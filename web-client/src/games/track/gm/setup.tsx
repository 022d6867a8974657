import { difficultyFigure } from "../../../gm/setup/figures";
import type { Occasion } from "../../../gm/setup/own/story";
import type { PartProps } from "../../../gm/setup/setup";
import type { Appraisal } from "../../../net/types";
import { count, Stepper } from "../../../ui";
import type { EndingCost, Figure, SetupParts } from "../../setup";
import type { TrackSetup } from "../types";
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

export function trackFigures(difficulty: string, appraisal: Appraisal): Figure[] {
  return [
    difficultyFigure(difficulty, `The ${difficulty} of every check that nothing makes harder.`, appraisal),
    ["To win", appraisal.needed, "The successes that win at a cost. One more wins with nothing lost."],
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

/** What a scene of her own has in any game on a track. */
export function ownParts<S extends TrackSetup>(costs: EndingCost[]) {
  return {
    finished: withNamedOpponent,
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
