import type { ChaseView } from "../../net/protocol";
import { contestOf } from "../../scene/contest";
import { count } from "../../ui/format";
import type { RoomParts } from "../room";
import { trackBilling } from "../track/trackBilling";
import { hullsOf, trackRoom } from "../track/trackRoom";

export const room: RoomParts<ChaseView> = {
  ...trackRoom,
  billing(chase) {
    const rivals = chase.field?.filter(({ crew }) => !crew) ?? [];
    const unnamed = chase.opponent || contestOf(chase) ? [] : [{ name: "The other ship" }];
    return trackBilling(chase, [...unnamed, ...rivals], `Take ${count(chase.max_hits - chase.hits, "hit")}`);
  },
  damage: {
    hulls: (chase) => hullsOf(chase, ({ hits, max_hits }) => max_hits - hits),
    words: (lost) => count(lost, "hit"),
  },
};
