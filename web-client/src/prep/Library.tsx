import { useState } from "preact/hooks";
import { GAME_KINDS, GAMES } from "../games/games";
import { Tabs, words } from "../ui";
import { CardShelf } from "./CardShelf";
import { EnemyShelf, ShipShelf, VehicleShelf } from "./CraftShelves";
import type { Game, Kind } from "./cards";
import { Packs } from "./Packs";
import "./prep.css";

const KINDS: Record<Game, Kind[]> = {
  chase: ["obstacle", "action", "effect"],
  race: ["obstacle", "action", "effect", "rival"],
  combat: ["tactic", "action", "effect", "upgrade"],
};

/** The GM's own content for each game, beside the built-in cards that she can reword. */
export function Library({ game: first = "chase" }: { game?: Game }) {
  const [game, setGame] = useState(first);
  const tabs = GAME_KINDS.map((id) => ({ id, label: words(id), icon: GAMES[id].icon }));
  return (
    <div class="stack">
      <Packs />
      <Tabs label="Game" tabs={tabs} value={game} onChange={setGame}>
        {game === "combat" && <EnemyShelf />}
        {KINDS[game].map((kind) => (
          <CardShelf key={game + kind} game={game} kind={kind} />
        ))}
        {game === "race" ? <VehicleShelf /> : <ShipShelf />}
      </Tabs>
    </div>
  );
}
