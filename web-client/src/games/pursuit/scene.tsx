import type { PursuitView } from "../../net/protocol";
import { words } from "../../ui/format";
import type { SceneParts } from "../scene";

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
  Field: ({ encounter }) => <p>{encounter.obstacle?.name}</p>,
  Gauges: ({ encounter }) => <p>{encounter.points}</p>,
  GaugesExplained: () => null,
  meterShown: (chase) => chase.meter_shown,
  checkResult: (check) => words(check.degree ?? "failure"),
  losses: () => [],
};
