import { sceneParts } from "../games/scene";
import type { Condition, GmView, PlayerView } from "../net/types";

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
  const names = [
    ...(encounter ? [encounter.craft] : []),
    ...damage.keys(),
    ...shelved.map(({ name }) => name),
  ];
  return [...new Set(names)].map((craft) => {
    const scene = encounter?.craft === craft ? encounter : null;
    return {
      craft,
      picture: scene?.craft_picture ?? shelved.find(({ name }) => name === craft)?.picture,
      condition: damage.get(craft) ?? (scene && sceneParts(scene.kind).whole?.(scene)) ?? {},
      damaged: damage.has(craft),
    };
  });
}
