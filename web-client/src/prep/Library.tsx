import { useState } from "preact/hooks";
import { coverOf } from "../games/cover";
import { gmParts } from "../games/gm";
import { FIRST_GAME, GAME_KINDS, type GameKind } from "../games/registry";
import { Tabs, words } from "../ui";
import { Packs } from "./Packs";
import "./prep.css";

/** The GM's own content for each game, beside the built-in cards that she can reword. */
export function Library({ game: first = FIRST_GAME }: { game?: GameKind }) {
  const [game, setGame] = useState(first);
  const { Shelves } = gmParts(game);
  const tabs = GAME_KINDS.map((id) => ({ id, label: words(coverOf(id).noun), icon: coverOf(id).icon }));
  return (
    <div class="stack">
      <Packs />
      <Tabs label="Game" tabs={tabs} value={game} onChange={setGame}>
        <Shelves />
      </Tabs>
    </div>
  );
}
