import { coverOf, type PosterArt } from "../../games/cover";
import type { Encounter } from "../../games/registry";
import { roomParts } from "../../games/room";

export function artOf(encounter: Encounter): PosterArt {
  return roomParts(encounter).billing(encounter).art ?? coverOf(encounter.kind).poster;
}
