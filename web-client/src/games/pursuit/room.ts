import type { PursuitView } from "../../net/protocol";
import { count } from "../../ui/format";
import type { RoomParts } from "../room";
import { pursuitBilling } from "./pursuitBilling";
import "./room.css";

export const room: RoomParts<PursuitView> = {
  billing: pursuitBilling,
  obstacle: ({ obstacle, cleared, length }) =>
    obstacle && {
      id: `${cleared}`,
      label: `Obstacle ${cleared + 1} of ${length} · ${count(obstacle.points, "Chase Point")}`,
      card: obstacle,
      ways: obstacle.approaches.map(({ name, dc }) => (dc === null ? name : `${name} DC ${dc}`)),
      awaited: false,
    },
};
