import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Tone } from "../ui/Panel";
import { byKind, type GameKind } from "./registry";

/** The pictures that a poster is put together from. */
export interface PosterArt {
  Backdrop(props: { progress: number }): ComponentChildren;
  Crew(): ComponentChildren;
  /** `variant` picks among several looks, if there are any. */
  Foe(props: { variant: number }): ComponentChildren;
}

/** What a game is called and looks like. Every page loads this part, so a game's colours come with it. */
export interface Cover {
  name: string;
  /** As in "Set up a …". */
  noun: string;
  system: string;
  /** Follows the noun on the home page, where the name and the system would only repeat it. */
  byline?: string;
  pitch: string;
  icon: LucideIcon;
  tone: Tone;
  poster: PosterArt;
}

const COVERS = byKind<Cover>(import.meta.glob("./*/cover.tsx", { eager: true, import: "cover" }));

export function coverOf(kind: GameKind): Cover {
  return COVERS[kind];
}
