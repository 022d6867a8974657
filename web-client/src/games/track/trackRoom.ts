import { asCrew, crewsOf, hasCrews } from "../../scene/crews";
import { words } from "../../ui/format";
import type { Hull, RoomParts } from "../room";
import type { Track } from "./types";
import "./room.css";

/** The scene as each of its crews plays it, whether there is one or there are several. */
export function eachCrew<T extends Track>(track: T): { crew: string | undefined; played: T }[] {
  if (!hasCrews(track)) return [{ crew: undefined, played: track }];
  return crewsOf(track).map(({ id }) => ({ crew: id, played: asCrew(track, id) }));
}

export function hullsOf<T extends Track>(track: T, leftOf: (played: T) => number): Hull[] {
  return eachCrew(track).map(({ crew, played }) => {
    const left = leftOf(played);
    return { id: crew ?? ":crew", name: played.craft, side: "crew", left, out: left <= 0 };
  });
}

export const trackRoom = {
  obstacle: ({ obstacle, round, phase }) =>
    obstacle && {
      id: `${round} ${obstacle.card.id}`,
      label: obstacle.hard ? "Hard obstacle" : "Obstacle",
      card: obstacle.card,
      ways: obstacle.card.roles.map(words),
      awaited: phase === "obstacle",
    },
  plans: (track) =>
    hasCrews(track) ? crewsOf(track).flatMap(({ plans }) => plans.slice(0, 1)) : track.plans,
} satisfies Partial<RoomParts<Track>>;
