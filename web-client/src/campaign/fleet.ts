import { sceneParts } from "../games/scene";
import type { Condition, GmView, PlayerView } from "../net/types";
import { asCrew, crewsOf } from "../scene/crews";

export interface CraftSheet {
  craft: string;
  picture: string | null | undefined;
  condition: Condition;
  damaged: boolean;
}

/** The last scene's craft, then the damaged ones, and for the GM the rest of her library's. */
export function fleetOf(view: GmView | PlayerView): CraftSheet[] {
  const { encounter } = view;
  const damage = new Map(Object.entries(view.conditions ?? {}));
  const shelved = "library" in view ? [...view.library.ships, ...view.library.vehicles] : [];
  const crews = crewsOf(encounter);
  const sides = !encounter
    ? []
    : crews.length > 0
      ? crews.map(({ id }) => asCrew(encounter, id))
      : [encounter];
  const names = [...sides.map(({ craft }) => craft), ...damage.keys(), ...shelved.map(({ name }) => name)];
  return [...new Set(names)].map((craft) => {
    const scene = sides.find((side) => side.craft === craft);
    return {
      craft,
      picture: scene?.craft_picture ?? shelved.find(({ name }) => name === craft)?.picture,
      condition: damage.get(craft) ?? (scene && sceneParts(scene.kind).whole?.(scene)) ?? {},
      damaged: damage.has(craft),
    };
  });
}
