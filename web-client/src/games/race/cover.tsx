import { CarFront } from "lucide-preact";
import type { Cover } from "../cover";
import { Car } from "./Car";
import { City } from "./City";
import "./cover.css";

export const cover: Cover = {
  name: "Street race",
  noun: "race",
  system: "Cyberpunk RED",
  pitch: "Exploding d10s, Luck and armour, with up to eight rivals on the road.",
  icon: CarFront,
  tone: "special",
  poster: { Backdrop: City, Crew: () => <Car />, Foe: ({ variant }) => <Car rival={variant} /> },
};
