import type { PreparedScene, Recap } from "../net/protocol";
import type { Cover } from "./cover";
import type { GmParts } from "./gm";
import type { PlayParts } from "./play";
import type { RoomParts } from "./room";
import type { Sample } from "./sample";
import type { SceneParts } from "./scene";
import type { SoundParts } from "./sound";

export type Encounter = Recap["encounter"];
export type Setup = PreparedScene["setup"];
export type GameKind = Encounter["kind"];
export type EncounterOf<K extends GameKind> = Extract<Encounter, { kind: K }>;
export type SetupOf<K extends GameKind> = Extract<Setup, { type: `start_${K}` }>;

/** What a game's folder exports, each from the file of that name. */
interface Folder<K extends GameKind> {
  cover: Cover;
  scene: SceneParts<EncounterOf<K>>;
  play: PlayParts<EncounterOf<K>>;
  gm: GmParts<K>;
  room: RoomParts<EncounterOf<K>>;
  sample: Sample<EncounterOf<K>>;
  sound: SoundParts<EncounterOf<K>>;
}

/**
 * Has tsc check a folder without importing it. Each part is gathered by the module of its name beside this
 * one, so that a page fetches only the parts that it draws.
 */
function folder<Exports>(): Exports | null {
  return null;
}

/** The games, in the order in which they are offered. */
const GAMES: { [K in GameKind]: Folder<K> | null } = {
  chase: folder<typeof import("./chase")>(),
  combat: folder<typeof import("./combat")>(),
  race: folder<typeof import("./race")>(),
  pursuit: folder<typeof import("./pursuit")>(),
};

export const GAME_KINDS = Object.keys(GAMES) as GameKind[];

/** The game to show where none has been played yet. */
export const FIRST_GAME = GAME_KINDS[0] as GameKind;

type KindOf<S extends Setup> = S["type"] extends `start_${infer K extends GameKind}` ? K : never;

export function kindOf<S extends Setup>(setup: S): KindOf<S> {
  return setup.type.slice("start_".length) as KindOf<S>;
}

/**
 * One part of every game, from the modules that a glob found. The result is typed for any game's view and
 * set-up, so hand a part only those of the game that it was looked up by.
 */
export function byKind<Part>(modules: Record<string, unknown>): Record<GameKind, Part> {
  const parts = Object.entries(modules).map(([path, part]) => [path.split("/")[1], part]);
  return Object.fromEntries(parts);
}
