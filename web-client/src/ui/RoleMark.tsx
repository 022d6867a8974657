import {
  Compass,
  Crosshair,
  Crown,
  Dumbbell,
  LifeBuoy,
  type LucideIcon,
  Navigation,
  Radar,
  Sparkles,
  User,
  Wrench,
} from "lucide-preact";

const ROLE_MARKS: Record<string, LucideIcon> = {
  captain: Crown,
  chief_mate: Dumbbell,
  engineer: Wrench,
  gunner: Crosshair,
  magic_officer: Sparkles,
  pilot: Navigation,
  science_officer: Radar,
  driver: LifeBuoy,
  navigator: Compass,
  operator: Crosshair,
  technician: Wrench,
};

export function roleMark(role: string | null | undefined): LucideIcon {
  return ROLE_MARKS[role ?? ""] ?? User;
}
