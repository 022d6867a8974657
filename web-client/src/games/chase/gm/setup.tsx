import { lackOfNames } from "../../../gm/setup/Craft";
import { CrewPanel } from "../../../gm/setup/CrewPanel";
import { Effects, Options } from "../../../gm/setup/Extras";
import { xpFigure } from "../../../gm/setup/figures";
import { OwnPanel } from "../../../gm/setup/own/OwnPanel";
import { ScenePanel } from "../../../gm/setup/ScenePanel";
import { craftsIn, type PartProps } from "../../../gm/setup/setup";
import type { GmView, StartChase } from "../../../net/types";
import { Button, Stepper } from "../../../ui";
import type { FormProps, SetupParts } from "../../setup";
import { nextShip, SHIP_COSTS, SHIP_SHELF, ShipPanel } from "../../starship/gm/ship";
import { ContestPanel } from "../../track/gm/ContestPanel";
import { CoursePanel } from "../../track/gm/CoursePanel";
import { withPodium } from "../../track/gm/contest";
import { CrewsPanel, SeveralCrews } from "../../track/gm/crews/CrewsPanel";
import { hasCrews, lackOfOwnNames, regrouped } from "../../track/gm/crews/parts";
import { OpponentFields } from "../../track/gm/Opponent";
import {
  COURSE_CARDS,
  contestText,
  hasRandomRounds,
  RoundsField,
  roundsText,
  TRACK_POLICY,
  trackFigures,
  trackParts,
} from "../../track/gm/setup";
import { CHASE_CREWS } from "./crews";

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

function Form({ refitOf, ...form }: FormProps<StartChase>) {
  const draft = withPodium(form.draft);
  const crews = { kit: CHASE_CREWS, draft, refitOf };
  const { setup, change, appraisal } = draft;
  const part = { setup, onChange: change };
  const several = hasCrews(setup);
  return (
    <>
      <ScenePanel {...part}>
        <div class="columns">
          <Challenge {...part} suggested={appraisal.data?.suggested_cr} />
          <RoundsField {...part} />
        </div>
      </ScenePanel>
      {several ? (
        <>
          <ContestPanel {...part} />
          <CrewsPanel {...crews} />
        </>
      ) : (
        <ShipPanel
          craft={CHASE_CREWS.alone(setup)}
          only="size"
          refit={refitOf(0)}
          action={<SeveralCrews {...crews} />}
          onChange={(ship) => change({ ship })}
        />
      )}
      <CoursePanel {...part} />
      <OwnPanel
        draft={draft}
        opponent={{
          label: "Opponent",
          held: setup.opponent ? 1 : 0,
          fields: <OpponentFields {...part} stance="flees" craft="Ships" />,
        }}
      />
      {!several && <CrewPanel {...part} />}
      <Options draft={draft} wide={several} />
      <Effects {...part} />
    </>
  );
}

/** The last chase's crews fly again, in the same series. */
function blank(view: GmView, cr: number): StartChase {
  const { backstage, encounter, library } = view;
  const chase: StartChase = { type: "start_chase", ship: nextShip(view), cr };
  if (backstage?.setup.type !== "start_chase" || encounter?.kind !== "chase") return chase;
  const crews = CHASE_CREWS.edit(regrouped(CHASE_CREWS.of(backstage.setup), SHIP_SHELF.shelf(library), view));
  return { ...chase, ...crews, podium: encounter.podium, series: encounter.series?.name };
}

export const chaseSetup: SetupParts<StartChase> = {
  blank,
  offered: (gm, query) => (Object.fromEntries(query).pursuit && gm.pursuit) || null,
  Form,
  summary: (setup) => [`CR ${setup.cr}`, roundsText(setup), ...contestText(setup)].join(" · "),
  lack: (setup) => lackOfNames(craftsIn(setup)) ?? lackOfOwnNames(craftsIn(setup)),
  figures: (appraisal, setup) => [
    ...trackFigures("DC", appraisal, setup),
    // Each of several ships has the limit of its own size.
    [
      "Hit limit",
      hasCrews(setup) ? null : appraisal.max_hits,
      "With this many hits the chase ends at once, in failure.",
    ],
    xpFigure(appraisal),
  ],
  chart: {
    policy: `An exact figure is for a crew that knows the course and always chooses best. ${TRACK_POLICY}`,
    level: ({ cr }) => cr,
    atLevel: (cr) => ({ cr }),
    hasRandomRounds,
    holdsEveryLevel: true,
  },
  craft: { ...SHIP_SHELF, of: CHASE_CREWS.alone },
  crews: CHASE_CREWS,
  cards: COURSE_CARDS,
  ...trackParts<StartChase>(SHIP_COSTS, { ship: null }),
};
