import type { ComponentChildren } from "preact";
import type { CardView, CheckView, DamageView, PlanView } from "../net/protocol";
import type { Billing } from "./billing";
import { byKind, type Encounter } from "./registry";

/** What stands in the crew's way. */
export interface Hurdle {
  /** Differs for each one that a scene meets. */
  id: string;
  /** As in "Hard obstacle". */
  label: string;
  card: Pick<CardView, "name" | "text" | "consequences" | "emblem" | "picture" | "drawing">;
  /** Who can take it on, or how. */
  ways: string[];
  /** Nothing else can happen until it is faced, so it keeps the screen. */
  awaited: boolean;
}

export interface Threat {
  id: string;
  name: string;
  craft: ComponentChildren;
  tactic: CardView;
}

/** A craft that can be hit. */
export interface Hull {
  id: string;
  name: string;
  side: CheckView["side"];
  /** Null while its numbers are secret. */
  left: number | null;
  out: boolean;
}

/** What the room screen needs of a game, besides its drawn scene. A game that omits a part has none. */
export interface RoomParts<E extends Encounter = Encounter> {
  billing(encounter: E): Billing;
  obstacle?(encounter: E): Hurdle | null;
  /** The other side's moves for this round. They keep the screen while they are `awaited`. */
  tactics?(encounter: E): { threats: Threat[]; awaited: boolean };
  damage?: {
    hulls(encounter: E): Hull[];
    /** As in "−7 SDP". */
    words(lost: number): string;
    /** The latest of each craft. */
    rolls?(encounter: E): { craft: string; crew: string | undefined; damage: DamageView }[];
  };
  /** The best backed first. */
  plans?(encounter: E): PlanView[];
}

const ROOMS = byKind<RoomParts>(import.meta.glob("./*/room.ts", { eager: true, import: "room" }));

export function roomParts({ kind }: Encounter): RoomParts {
  return ROOMS[kind];
}

export function hurdleOf(encounter: Encounter | null): Hurdle | null {
  return (encounter && !encounter.outcome && roomParts(encounter).obstacle?.(encounter)) || null;
}

export function threatsOf(encounter: Encounter | null): { threats: Threat[]; awaited: boolean } {
  const tactics = encounter && !encounter.outcome && roomParts(encounter).tactics?.(encounter);
  return tactics || { threats: [], awaited: false };
}
