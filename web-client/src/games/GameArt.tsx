import { City, Space } from "../scene/art/Backdrop";
import { Car } from "../scene/art/Car";
import { Starship } from "../scene/art/Starship";
import type { GameKind } from "./games";
import "./games.css";

/** A game's poster: the crew's craft and what it is up against. `--art` sets its scale. */
export function GameArt({ game }: { game: GameKind }) {
  const street = game === "race";
  return (
    <span class={`poster poster-${game}`} data-game={game} aria-hidden="true">
      {street ? <City progress={0} /> : <Space progress={0} />}
      <span class="poster-foe">
        {street ? <Car rival={0} /> : <Starship foe={game === "chase" ? 0 : 1} />}
      </span>
      <span class="poster-crew">{street ? <Car /> : <Starship />}</span>
    </span>
  );
}
