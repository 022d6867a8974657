import { Rocket } from "lucide-preact";
import type { Cover } from "../cover";
import { starshipPoster } from "../starship/starshipPoster";

export const cover: Cover = {
  name: "Starship chase",
  noun: "chase",
  system: "Starfinder",
  pitch: "An obstacle and an action each round. Score enough before the hull gives out.",
  icon: Rocket,
  tone: "accent",
  poster: starshipPoster(0),
};
