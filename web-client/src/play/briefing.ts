import { Users } from "lucide-preact";
import type { BriefingPoint } from "../games/play";

/** For the briefing of a game that has roles. */
export const TAKE_A_ROLE: BriefingPoint = [
  Users,
  "Take a role",
  "It decides what you can do. You may change it between rounds.",
];
