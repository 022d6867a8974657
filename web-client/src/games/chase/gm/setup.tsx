import { lackOfNames } from "../../../gm/setup/Craft";
import { CrewPanel } from "../../../gm/setup/CrewPanel";
import { Effects, Options } from "../../../gm/setup/Extras";
import { xpFigure } from "../../../gm/setup/figures";
import { OwnPanel } from "../../../gm/setup/own/OwnPanel";
import { ScenePanel } from "../../../gm/setup/ScenePanel";
import type { PartProps } from "../../../gm/setup/setup";
import type { StartChase } from "../../../net/types";
import { Button, Stepper } from "../../../ui";
import type { FormProps, SetupParts } from "../../setup";
import { nextShip, SHIP, SHIP_COSTS, ShipPanel } from "../../starship/gm/ship";
import { CoursePanel } from "../../track/gm/CoursePanel";
import { OpponentFields } from "../../track/gm/Opponent";
import {
  COURSE_CARDS,
  hasRandomRounds,
  ownParts,
  RoundsField,
  roundsText,
  TRACK_POLICY,
  trackFigures,
} from "../../track/gm/setup";

function Challenge({
  setup,
  onChange,
  suggested,
}: PartProps<StartChase> & { suggested: number | undefined }) {
  const hint =
    suggested === setup.cr
      ? "Suits the crew’s level."
      : suggested && (
          <Button size="small" variant="quiet" onClick={() => onChange({ cr: suggested })}>
            Use the suggested CR {suggested}
          </Button>
        );
  return (
    <Stepper label="CR" min={1} max={20} hint={hint} value={setup.cr} onChange={(cr) => onChange({ cr })} />
  );
}

function Form({ draft, refit }: FormProps<StartChase>) {
  const { setup, change, appraisal } = draft;
  const part = { setup, onChange: change };
  return (
    <>
      <ScenePanel {...part}>
        <div class="columns">
          <Challenge {...part} suggested={appraisal.data?.suggested_cr} />
          <RoundsField {...part} />
        </div>
      </ScenePanel>
      <ShipPanel ship={setup.ship} only="size" refit={refit} onChange={change} />
      <CoursePanel {...part} />
      <OwnPanel
        draft={draft}
        opponent={{
          label: "Opponent",
          held: setup.opponent ? 1 : 0,
          fields: <OpponentFields {...part} stance="flees" craft="Ships" />,
        }}
      />
      <CrewPanel {...part} />
      <Options {...part} />
      <Effects {...part} />
    </>
  );
}

export const chaseSetup: SetupParts<StartChase> = {
  blank: (view, cr) => ({ type: "start_chase", ship: nextShip(view), cr }),
  offered: (gm, query) => (query.has("pursuit") && gm.pursuit) || null,
  Form,
  summary: (setup) => `CR ${setup.cr} · ${roundsText(setup)}`,
  lack: ({ ship }) => lackOfNames([ship]),
  figures: (appraisal) => [
    ...trackFigures("DC", appraisal),
    ["Hit limit", appraisal.max_hits, "With this many hits the chase ends at once, in failure."],
    xpFigure(appraisal),
  ],
  chart: {
    policy: `An exact figure is for a crew that knows the course and always chooses best. ${TRACK_POLICY}`,
    level: ({ cr }) => cr,
    atLevel: (cr) => ({ cr }),
    hasRandomRounds,
    holdsEveryLevel: true,
  },
  craft: SHIP,
  cards: COURSE_CARDS,
  ...ownParts<StartChase>(SHIP_COSTS),
};
