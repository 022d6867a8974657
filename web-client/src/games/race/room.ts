import type { RaceView } from "../../net/protocol";
import type { RoomParts } from "../room";
import { trackBilling } from "../track/trackBilling";
import { eachCrew, hullsOf, trackRoom } from "../track/trackRoom";
import "./room.css";

export const room: RoomParts<RaceView> = {
  ...trackRoom,
  billing: (race) => trackBilling(race, Object.values(race.rivals), `Lose all ${race.sdp} SDP`),
  damage: {
    hulls: (race) => hullsOf(race, ({ sdp }) => sdp),
    words: (lost) => `−${lost} SDP`,
    rolls: (race) =>
      eachCrew(race).flatMap(({ crew, played: { craft, last_damage: damage } }) =>
        damage ? [{ craft, crew, damage }] : [],
      ),
  },
};
