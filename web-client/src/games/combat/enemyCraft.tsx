import type { EnemyView } from "../../net/protocol";
import { Likeness } from "../../scene/art/Likeness";
import { Starship } from "../starship/Starship";

/** `hull` is its place among the scene's enemies. */
export function enemyCraft({ look, picture }: Pick<EnemyView, "look" | "picture">, hull: number) {
  return (
    <Likeness look={look} picture={picture} foe>
      <Starship foe={hull} />
    </Likeness>
  );
}
