import type { Connection } from "../../net/connection";
import type { CheckView, DamageView, JournalEntry, Passage, Rolls, SpectatorView } from "../../net/protocol";

/** The table as one message told of it. */
export interface Frame {
  seq: number;
  view: SpectatorView;
  journal: readonly JournalEntry[];
  rolls: Rolls | null;
  /** The seq of the latest undo or redo. */
  rewound: number;
}

/** `table` is a spectator's. */
export function frameOf(table: Connection): Frame {
  const view = table.view.value as SpectatorView;
  const { seq, journal, rolls, rewound } = table;
  return { seq: seq.value, view, journal: journal.value, rolls: rolls.value, rewound: rewound.value };
}

export type Roll =
  | { seq: number; check: CheckView }
  | { seq: number; check?: undefined; damage: DamageView; craft: string; crew: string | undefined };

export interface Hit {
  id: string;
  name: string;
  side: CheckView["side"];
  /** As in "2 hits". Null if the number is secret. */
  loss: string | null;
  out: boolean;
}

/** The beats that draw all that they need from the view on show. */
type Plain =
  | "lobby"
  | "title"
  | "round"
  | "obstacle"
  | "tactics"
  | "plans"
  | "poll"
  | "winner"
  | "ready"
  | "shown"
  | "scene"
  | "finale";

/** One thing for the room to look at. It keeps its `id` for as long as it is on. */
export type Beat = { id: string } & (
  | { kind: Plain }
  | { kind: "story"; label: string; passage: Passage }
  /** `before` stays on show throughout, so that the scene moves only when the room can see it. */
  | { kind: "roll"; rolls: Roll[]; before: Frame }
  | { kind: "hit"; hits: Hit[] }
);

/** A roll's dice are blank until `landed`, and its sum and verdict wait for `verdict`. */
export type RollStage = "tumble" | "hold" | "landed" | "verdict";
