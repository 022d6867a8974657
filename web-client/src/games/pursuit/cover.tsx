import { Footprints } from "lucide-preact";
import type { Cover } from "../cover";
import { Party } from "./stage/Party";
import { Town } from "./stage/Town";
import "./stage/poster.css";

export const cover: Cover = {
  name: "Chase, second edition",
  noun: "2e chase",
  system: "Pathfinder and Starfinder 2e",
  byline: "Pathfinder and Starfinder",
  pitch: "Everyone rolls in every round, on foot or in any vehicle.",
  icon: Footprints,
  tone: "good",
  poster: { Backdrop: Town, Crew: () => <Party size={3} />, Foe: () => <Party size={2} foe /> },
};
