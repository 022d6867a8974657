import { Crosshair, Crown, Dumbbell, Navigation, Radar, Sparkles, Wrench } from "lucide-preact";
import type { SceneParts } from "../scene";

export const starshipScene = {
  gmTitle: { long: "Game master", short: "GM" },
  roles: {
    captain: Crown,
    chief_mate: Dumbbell,
    engineer: Wrench,
    gunner: Crosshair,
    magic_officer: Sparkles,
    pilot: Navigation,
    science_officer: Radar,
  },
} satisfies Partial<SceneParts>;
