import { coverOf } from "../games/cover";
import type { GameKind } from "../games/registry";
import { Likeness } from "./art/Likeness";
import type { Entrant } from "./contest";

/** Its picture, or else the game's own craft. Inside `.painted .mount` it takes the entrant's colour. */
export function EntrantCraft({ kind, entrant }: { kind: GameKind; entrant: Entrant }) {
  const { Crew, Foe } = coverOf(kind).poster;
  return (
    <Likeness picture={entrant.picture} foe={!entrant.crew}>
      {entrant.crew ? <Crew /> : <Foe variant={0} />}
    </Likeness>
  );
}
