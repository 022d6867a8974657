import { CrewPanel } from "../../../gm/setup/CrewPanel";
import { Options } from "../../../gm/setup/Extras";
import { OwnPanel } from "../../../gm/setup/own/OwnPanel";
import { ScenePanel } from "../../../gm/setup/ScenePanel";
import type { StartPursuit } from "../../../net/types";
import { count, words } from "../../../ui";
import type { FormProps, SetupParts } from "../../setup";
import { CoursePanel } from "./CoursePanel";
import { asCard, atAverageDc, averageDc, totalPoints, withEffectsKept } from "./course";
import { FoeFields, finishedFoe } from "./FoeFields";
import { inMode, MODES, withoutUnused, withRoundsFollowing } from "./modes";
import { TypePanel } from "./TypePanel";
import { useBuilder } from "./useBuilder";
import "./setup.css";

export { Shelves } from "./Shelves";

function Form({ draft }: FormProps<StartPursuit>) {
  const part = { setup: draft.setup, onChange: draft.change };
  const builder = useBuilder(draft.setup);
  const course: typeof draft = {
    ...draft,
    change: (edits) => draft.change(withRoundsFollowing(draft.setup, edits)),
    write: (edits) => draft.write(withRoundsFollowing(draft.setup, edits)),
  };
  const opponent = {
    label: "Other side",
    held: finishedFoe(draft.setup) && draft.setup.mode !== "beat_the_clock" ? 1 : 0,
    fields: <FoeFields {...part} />,
  };
  return (
    <>
      <CoursePanel draft={course} builder={builder} />
      <TypePanel {...part} partySize={builder.built?.size} />
      <OwnPanel draft={draft} opponent={opponent} />
      <ScenePanel {...part} />
      <CrewPanel {...part} />
      <Options draft={draft} wide />
    </>
  );
}

export const pursuitSetup: SetupParts<StartPursuit> = {
  blank: ({ backstage }) => ({
    type: "start_pursuit",
    ...inMode("run_away"),
    terrain: backstage?.setup.type === "start_pursuit" ? backstage.setup.terrain : "city",
    obstacles: [],
  }),
  Form,
  summary: ({ mode, obstacles, terrain = "city" }) =>
    [MODES[mode].name, words(terrain), count(obstacles.length, "obstacle")].join(" · "),
  lack: ({ obstacles }) =>
    obstacles.length > 0 ? null : "Build a chase, or add an obstacle, to see the odds.",
  figures: ({ dc }, { obstacles }) => [
    ["Obstacles", obstacles.length, "The length of the course."],
    [
      "Points",
      totalPoints(obstacles),
      "The Chase Points that the whole course takes. Any beyond an obstacle’s number are lost.",
    ],
    ["Average DC", dc, "The mean of every approach’s DC. Moving along the chart shifts them all equally."],
  ],
  chart: {
    policy:
      "The exact figure is for a crew that knows the course, and always picks the best order and the best approach. With too many characters, points or tracks to work that out, the chase is simulated, and whoever is best placed goes first. Nobody spends a Hero Point, and you award no points.",
    caveat: (exact) =>
      exact
        ? "Best order and approaches, no Hero Points."
        : "Too large to work out exactly. The best placed go first, with no Hero Points.",
    level: ({ obstacles }) => averageDc(obstacles),
    atLevel: (level, { obstacles }) => ({ obstacles: atAverageDc(obstacles, level) }),
    holdsEveryLevel: true,
  },
  finished: (setup) => ({ ...withoutUnused(setup), opponent: finishedFoe(setup) }),
  lastRound: ({ mode, rounds, obstacles }) =>
    (mode === "beat_the_clock" && (rounds ?? obstacles.length)) || undefined,
  endings: {
    rows: [
      { when: "success", label: "Success" },
      { when: "failure", label: "Failure" },
    ],
    costs: [{ field: "xp", label: "XP" }],
  },
  ownKinds: [],
  movers: {
    noun: "obstacle",
    hint: "To have a roll move one, edit its obstacle.",
    asCards: ({ obstacles }) => obstacles.map(asCard),
    keeping: ({ obstacles }, keep) => ({ obstacles: obstacles.map((each) => withEffectsKept(each, keep)) }),
  },
};
