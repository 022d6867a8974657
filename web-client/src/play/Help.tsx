import { CircleHelp } from "lucide-preact";
import { useState } from "preact/hooks";
import { Briefing } from "../games/Briefing";
import { coverOf } from "../games/cover";
import { FIRST_GAME, GAME_KINDS, type GameKind } from "../games/registry";
import { Chips, Dialog, IconButton, words } from "../ui";

/** How the game in play works, or between scenes any of them. */
export function Help({ playing }: { playing: GameKind | undefined }) {
  const [shown, show] = useState<GameKind | null>(null);
  const games = GAME_KINDS.map((game) => ({ value: game, label: words(coverOf(game).noun) }));
  return (
    <>
      <IconButton icon={CircleHelp} label="How to play" onClick={() => show(playing ?? FIRST_GAME)} />
      {shown && (
        <Dialog title={`How a ${coverOf(shown).noun} works`} onClose={() => show(null)}>
          {!playing && <Chips label="Game" hideLabel options={games} value={shown} onPick={show} />}
          <Briefing game={shown} />
          <p class="muted small">Tap any card, number or ship for what it means.</p>
        </Dialog>
      )}
    </>
  );
}
