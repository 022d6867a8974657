import { CarFront, Crosshair, type LucideIcon, Rocket } from "lucide-preact";
import type { Card } from "../net/types";
import type { Tone } from "../ui";

export type GameKind = Card["game"];

interface Game {
  name: string;
  system: string;
  pitch: string;
  icon: LucideIcon;
  tone: Tone;
}

export const GAMES: Record<GameKind, Game> = {
  chase: {
    name: "Starship chase",
    system: "Starfinder",
    pitch: "An obstacle and an action each round. Score enough before the hull gives out.",
    icon: Rocket,
    tone: "accent",
  },
  combat: {
    name: "Starship combat",
    system: "Starfinder",
    pitch: "The whole crew acts at once, against as many as twelve ships and with no grid.",
    icon: Crosshair,
    tone: "bad",
  },
  race: {
    name: "Street race",
    system: "Cyberpunk RED",
    pitch: "Exploding d10s, Luck and armour, with up to eight rivals on the road.",
    icon: CarFront,
    tone: "special",
  },
};

export const GAME_KINDS = Object.keys(GAMES) as GameKind[];
