import { Flag, Handshake, TriangleAlert, UsersRound, Zap } from "lucide-preact";
import { TAKE_A_ROLE } from "../../../play/briefing";
import { hasCrews } from "../../../scene/crews";
import type { BriefingPoint } from "../../play";
import type { Track } from "../types";

const CREWS: BriefingPoint = [
  UsersRound,
  "Every crew at once",
  "Each crew meets the same obstacle in its own craft, with its own score and damage. You play and vote only for yours.",
];
const ASSIST: BriefingPoint = [
  Handshake,
  "Assist",
  "When a crewmate declares, one of you who has not rolled this round may roll for a bonus to that check. The helper then takes neither the obstacle nor the action.",
];

/** How a round goes, with the scene's crews and options if there is a scene. */
export function roundPoints(track: Track | null): BriefingPoint[] {
  const lone = track?.options.includes("short_handed");
  const ifLone = (text: string) => (lone ? ` A crew of one is short-handed, and ${text}` : "");
  return [
    ...(hasCrews(track) ? [CREWS] : []),
    TAKE_A_ROLE,
    [
      TriangleAlert,
      "First an obstacle",
      `Each round, one of you rolls to get past it. Failing costs a hit or a penalty.${ifLone("may try any obstacle: it is Hard if it does not list their role.")}`,
    ],
    [
      Zap,
      "Then one action",
      `Someone else takes one action to score. It cannot be last round’s. While you wait, back the plan that you like.${ifLone("takes the action too.")}`,
    ],
    ...(track?.options.includes("assists") ? [ASSIST] : []),
  ];
}

/** `bySuccesses` is how the game is won without a podium. */
export function winPoint(track: Track | null, bySuccesses: string): BriefingPoint {
  const podium = track?.podium;
  if (!podium) return [Flag, "Win", bySuccesses];
  const place = podium === 1 ? "first" : `in the top ${podium}`;
  return [
    Flag,
    "Win",
    `Finish ${place}, in one piece and with at least 1 success. The most successes lead, and a tie shares the place. Any other place is a loss.`,
  ];
}
