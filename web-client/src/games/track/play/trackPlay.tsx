import { TriangleAlert, Zap } from "lucide-preact";
import { TAKE_A_ROLE } from "../../../play/briefing";
import type { BriefingPoint, PlayParts } from "../../play";
import type { Track } from "../types";
import { Assisted, AssistOrItsResult } from "./Assist";
import { Backing, Plans } from "./Plans";

const OBSTACLE: BriefingPoint = [
  TriangleAlert,
  "First an obstacle",
  "Each round, one of you rolls to get past it. Failing costs a hit or a penalty.",
];
const ACTION: BriefingPoint = [
  Zap,
  "Then one action",
  "Someone else takes one action to score. It cannot be last round’s. While you wait, back the plan that you like.",
];

export const trackPlay = {
  briefing: [TAKE_A_ROLE, OBSTACLE, ACTION],
  actsTogether: false,
  notesOnMoves: true,
  MoveBadge: Backing,
  TurnTop: AssistOrItsResult,
  AboveDice: Assisted,
  meanwhile: (encounter, { by, plans = [] }) =>
    plans.length > 0 && <Plans encounter={encounter} character={by} offers={plans} />,
} satisfies Partial<PlayParts<Track>>;
