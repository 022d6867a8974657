import { lackOfNames, latestCraft } from "../../../gm/setup/Craft";
import { CrewPanel } from "../../../gm/setup/CrewPanel";
import { Effects, Options } from "../../../gm/setup/Extras";
import { OwnPanel } from "../../../gm/setup/own/OwnPanel";
import { ScenePanel } from "../../../gm/setup/ScenePanel";
import type { PartProps } from "../../../gm/setup/setup";
import { catalogue } from "../../../net/loading";
import type { GmView, StartRace, Vehicle } from "../../../net/types";
import { Chips, count, Stepper } from "../../../ui";
import type { CraftParts, FormProps, SetupParts } from "../../setup";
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

function Form({ draft, refit }: FormProps<StartRace>) {
  const { setup, change } = draft;
  const part = { setup, onChange: change };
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
      <VehiclePanel {...part} refit={refit} />
      <Rivals {...part} />
      <CoursePanel {...part} />
      <OwnPanel draft={draft} opponent={opponent} />
      <CrewPanel {...part} />
      <Options {...part} />
      <Effects {...part} />
    </>
  );
}

function blank({ backstage, library }: GmView): StartRace {
  const last = backstage?.setup;
  const vehicle = latestCraft(library.vehicles, last?.type === "start_race" ? last.vehicle : undefined);
  return { type: "start_race", vehicle: vehicle ?? { name: "Our ride", sdp: 50 } };
}

const VEHICLE: CraftParts<StartRace, Vehicle> = {
  of: (setup) => setup.vehicle,
  shelf: (library) => library.vehicles,
  content: (vehicle) => ({ vehicles: [vehicle] }),
};

export const raceSetup: SetupParts<StartRace> = {
  blank,
  Form,
  summary: (setup) =>
    `DV ${setup.dv ?? DV} · ${roundsText(setup)}${setup.rivals?.length ? ` · ${count(setup.rivals.length, "rival")}` : ""}`,
  lack: ({ vehicle, rivals = [] }) => lackOfNames([vehicle, ...rivals]),
  figures: (appraisal) => trackFigures("DV", appraisal),
  chart: {
    policy: `${TRACK_POLICY} It spreads its Luck over its actions. Rivals do what one tap would have them do.`,
    level: ({ dv = DV }) => dv,
    hasRandomRounds,
  },
  craft: VEHICLE,
  cards: COURSE_CARDS,
  ...ownParts<StartRace>([{ field: "percent", label: "% of vehicle lost" }]),
};
