import { lackOfNames, latestCraft } from "../../../gm/setup/Craft";
import { CrewPanel } from "../../../gm/setup/CrewPanel";
import { Effects, Options } from "../../../gm/setup/Extras";
import { OwnPanel } from "../../../gm/setup/own/OwnPanel";
import { ScenePanel } from "../../../gm/setup/ScenePanel";
import { craftsIn, type PartProps } from "../../../gm/setup/setup";
import { catalogue } from "../../../net/loading";
import type { GmView, StartRace, Vehicle } from "../../../net/types";
import { Chips, count, Stepper } from "../../../ui";
import type { CraftParts, FormProps, SetupParts } from "../../setup";
import { ContestPanel } from "../../track/gm/ContestPanel";
import { CoursePanel } from "../../track/gm/CoursePanel";
import { fittedPodium, withPodium } from "../../track/gm/contest";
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
import { RACE_CREWS } from "./crews";
import { RivalPictures, Rivals } from "./Rivals";
import { VehiclePanel } from "./VehiclePanel";

const DV = 15;

function Ladder({ setup, onChange }: PartProps<StartRace>) {
  const rungs = (catalogue()?.race.ladder ?? []).map(({ value, name }) => ({
    value,
    label: name,
    detail: value,
  }));
  const onDv = (dv: number) => onChange({ dv });
  return (
    <>
      <div class="columns">
        <Stepper label="DV" min={1} max={99} value={setup.dv ?? DV} onChange={onDv} />
        <RoundsField setup={setup} onChange={onChange} />
      </div>
      <Chips label="The DV ladder" hideLabel options={rungs} value={setup.dv ?? DV} onPick={onDv} />
    </>
  );
}

function Form({ refitOf, ...form }: FormProps<StartRace>) {
  const draft = withPodium(form.draft);
  const crews = { kit: RACE_CREWS, draft, refitOf };
  const { setup, change } = draft;
  const part = { setup, onChange: change };
  const several = hasCrews(setup);
  const opponent = {
    label: "Opponents",
    held: [setup.opponent, ...(setup.rivals ?? []).map(({ picture }) => picture)].filter(Boolean).length,
    fields: (
      <>
        <OpponentFields {...part} stance="races" craft="Vehicles" />
        <RivalPictures {...part} />
      </>
    ),
  };
  return (
    <>
      <ScenePanel {...part}>
        <Ladder {...part} />
      </ScenePanel>
      {several ? (
        <>
          <ContestPanel {...part} />
          <CrewsPanel {...crews} />
        </>
      ) : (
        <VehiclePanel
          craft={RACE_CREWS.alone(setup)}
          refit={refitOf(0)}
          action={<SeveralCrews {...crews} />}
          onChange={(vehicle) => change({ vehicle })}
        />
      )}
      <Rivals {...part} />
      {!several && <ContestPanel {...part} wide />}
      <CoursePanel {...part} />
      <OwnPanel draft={draft} opponent={opponent} />
      {!several && <CrewPanel {...part} />}
      <Options draft={draft} wide={several} />
      <Effects {...part} />
    </>
  );
}

/** The last race's crews race again, and a series goes on with its rivals too. */
function blank(view: GmView): StartRace {
  const { backstage, encounter, library } = view;
  const last = backstage?.setup.type === "start_race" ? backstage.setup : null;
  const vehicle = latestCraft(library.vehicles, last?.vehicle) ?? RACE_CREWS.stock;
  if (!last || encounter?.kind !== "race") return { type: "start_race", vehicle };
  const series = encounter.series?.name;
  const crews = RACE_CREWS.edit(regrouped(RACE_CREWS.of(last), library.vehicles, view));
  const race: StartRace = {
    type: "start_race",
    vehicle,
    ...crews,
    rivals: series ? last.rivals : [],
    podium: last.podium,
    series,
  };
  return { ...race, podium: fittedPodium(race) };
}

const VEHICLE: CraftParts<StartRace, Vehicle> = {
  of: RACE_CREWS.alone,
  shelf: (library) => library.vehicles,
  content: (vehicles) => ({ vehicles }),
};

export const raceSetup: SetupParts<StartRace> = {
  blank,
  Form,
  summary(setup) {
    const rivals = setup.rivals?.length ? [count(setup.rivals.length, "rival")] : [];
    return [`DV ${setup.dv ?? DV}`, roundsText(setup), ...rivals, ...contestText(setup)].join(" · ");
  },
  lack: (setup) =>
    lackOfNames([...craftsIn(setup), ...(setup.rivals ?? [])]) ?? lackOfOwnNames(craftsIn(setup)),
  figures: (appraisal, setup) => trackFigures("DV", appraisal, setup),
  chart: {
    policy: `${TRACK_POLICY} It spreads its Luck over its actions. Rivals do what one tap would have them do.`,
    level: ({ dv = DV }) => dv,
    hasRandomRounds,
  },
  craft: VEHICLE,
  crews: RACE_CREWS,
  cards: COURSE_CARDS,
  ...trackParts<StartRace>([{ field: "percent", label: "% of vehicle lost" }], { vehicle: null }),
};
