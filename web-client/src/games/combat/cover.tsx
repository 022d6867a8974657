import { Crosshair } from "lucide-preact";
import type { Cover } from "../cover";
import { starshipPoster } from "../starship/starshipPoster";
import "./cover.css";

export const cover: Cover = {
  name: "Starship combat",
  noun: "combat",
  system: "Starfinder",
  pitch: "The whole crew acts at once, against as many as twelve ships and with no grid.",
  icon: Crosshair,
  tone: "bad",
  poster: starshipPoster(1),
};
