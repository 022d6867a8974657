import type { CombatView } from "../../net/protocol";
import type { Hull, RoomParts } from "../room";
import { enemyCraft } from "./enemyCraft";
import "./room.css";

function hulls({ craft, hp, enemies }: CombatView): Hull[] {
  const theirs = Object.entries(enemies).map(
    ([id, { name, hp: left, status }]): Hull => ({
      id,
      name,
      side: "opponents",
      left,
      out: status === "out",
    }),
  );
  return [{ id: ":crew", name: craft, side: "crew", left: hp, out: hp <= 0 }, ...theirs];
}

export const room: RoomParts<CombatView> = {
  billing({ enemies, hp }) {
    const foes = Object.values(enemies);
    return { foes, win: foes.length > 1 ? "Beat every enemy" : "Beat the enemy", lose: `Lose all ${hp} HP` };
  },
  tactics: ({ enemies, phase }) => ({
    threats: Object.entries(enemies).flatMap(([id, { name, look, picture, tactic, status }], variant) =>
      tactic && status === "in" ? [{ id, name, tactic, craft: enemyCraft({ look, picture }, variant) }] : [],
    ),
    awaited: phase === "tactics",
  }),
  damage: { hulls, words: (lost) => `−${lost} HP` },
};
