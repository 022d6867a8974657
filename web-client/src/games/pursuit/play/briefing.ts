import { Dices, Flag, Repeat, TriangleAlert, Users } from "lucide-preact";
import type { PursuitView } from "../../../net/types";
import { count } from "../../../ui/format";
import type { BriefingPoint } from "../../play";

function aimOf({ mode, length, gap, rounds, pace, foe_first }: PursuitView): [title: string, text: string] {
  const course = length === 1 ? "the obstacle" : `all ${length} obstacles`;
  const moves = `They never roll, and move ${count(pace ?? 1, "obstacle")} as each round ${foe_first ? "begins" : "ends"}.`;
  switch (mode) {
    case "run_away":
      return [
        "Get away",
        `Clear ${course}, or end a round ${gap} ahead of your pursuers. ${moves} If that brings them level, you are caught.`,
      ];
    case "chase_down":
      return [
        "Catch them",
        `Draw level with your quarry. ${moves} They escape if they clear ${course}${gap ? `, or end a round ${gap} ahead` : ""}.`,
      ];
    case "competitive":
      return ["Get there first", `Clear ${course} before your rivals do. ${moves}`];
    case "beat_the_clock":
      return ["Beat the clock", `Clear ${course} by the end of round ${rounds}.`];
  }
}

export function briefing(chase: PursuitView | null): BriefingPoint[] {
  return [
    chase
      ? [Flag, ...aimOf(chase)]
      : [Flag, "Win", "Clear a row of obstacles to get away, catch someone, win a race or beat the clock."],
    [
      TriangleAlert,
      "One obstacle at a time",
      "Together you gather the Chase Points that it needs. Extra points are lost, and whoever has yet to act faces the next.",
    ],
    [
      Users,
      "Everyone takes a turn",
      "Once a round, in any order. Pick an approach and roll. A pass costs 1 point.",
    ],
    [
      Dices,
      "Roll a d20",
      "Reach the DC for 1 point, or 10 over it for 2. Miss it by 10 and you lose 1. A natural 20 is one degree better, and a 1 one worse.",
    ],
    [Repeat, "Hero Points", "Spend one to reroll, before anyone takes another turn. The new roll stands."],
  ];
}
