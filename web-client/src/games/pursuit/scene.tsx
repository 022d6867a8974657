import type { PursuitView } from "../../net/protocol";
import { count } from "../../ui/format";
import { lazy } from "../../ui/lazy";
import type { SceneParts } from "../scene";
import { criticalMark, degreeOf, remarksOn, turnOf } from "./stage/degrees";
import { Gauges, GaugesExplained, RoundExplained } from "./stage/Gauges";
import { courseInWords, oppositionOf, scoreOf } from "./stage/standing";
import "../../scene/styles";
import "./stage/undrawn.css";

/** The drawings would add a tenth to every phone's first load, whichever game it plays. */
const Field = lazy(
  () => import("./stage/Field").then(({ Field }) => Field),
  ({ encounter }) => <p class="field-of-play field-undrawn">{courseInWords(encounter)}</p>,
);

export const scene: SceneParts<PursuitView> = {
  gmTitle: { long: "GM", short: "GM" },
  phases: {
    turns: {
      name: "Turns",
      meaning: "Everyone takes one turn, in any order.",
      awaited: "The crew takes its turns",
    },
  },
  roles: null,
  craftless: true,
  Field,
  Gauges,
  GaugesExplained,
  rounds: { total: ({ rounds }) => rounds, Explained: RoundExplained },
  opposition: oppositionOf,
  pool: ({ hero_points = 0 }) => ({ name: "Hero Points", short: "Hero", left: hero_points, of: 3 }),
  turnOf,
  meterShown: (chase) => chase.meter_shown,
  checkResult: (check) => degreeOf(check).word,
  criticalMark,
  remarks: remarksOn,
  losses: (chase, { result }) => [
    chase.rounds !== null && result === "success" && chase.rounds > chase.round
      ? `${count(chase.rounds - chase.round, "round")} to spare`
      : false,
  ],
  score: scoreOf,
};
