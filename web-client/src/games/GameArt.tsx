import { coverOf } from "./cover";
import type { GameKind } from "./registry";
import "./poster.css";

/** A game's poster: the crew and what it is up against. `--art` sets its scale. */
export function GameArt({ game }: { game: GameKind }) {
  const { Backdrop, Crew, Foe } = coverOf(game).poster;
  return (
    <span class="poster" data-game={game} aria-hidden="true">
      <Backdrop progress={0} />
      <span class="poster-foe">
        <Foe variant={0} />
      </span>
      <span class="poster-crew">
        <Crew />
      </span>
    </span>
  );
}
