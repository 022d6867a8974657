import type { ChaseView } from "../../net/protocol";
import { count } from "../../ui/format";
import type { RoomParts } from "../room";
import { hullsOf, trackRoom } from "../track/trackRoom";

export const room: RoomParts<ChaseView> = {
  ...trackRoom,
  damage: {
    hulls: (chase) => hullsOf(chase, ({ hits, max_hits }) => max_hits - hits),
    words: (lost) => count(lost, "hit"),
  },
};
