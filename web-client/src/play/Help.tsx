import { CircleHelp } from "lucide-preact";
import { useState } from "preact/hooks";
import { Briefing } from "../games/Briefing";
import { coverOf } from "../games/cover";
import { wordsOf } from "../games/play";
import { GAME_KINDS, type GameKind } from "../games/registry";
import { Chips, Dialog, IconButton, words } from "../ui";

/** How the game in play works, or between scenes any of them. */
export function Help({ playing, likeliest }: { playing: GameKind | undefined; likeliest: GameKind }) {
  const [shown, show] = useState<GameKind | null>(null);
  const games = GAME_KINDS.map((game) => ({ value: game, label: words(coverOf(game).noun) }));
  return (
    <>
      <IconButton icon={CircleHelp} label="How to play" onClick={() => show(playing ?? likeliest)} />
      {shown && (
        <Dialog title={`How a ${coverOf(shown).noun} works`} onClose={() => show(null)}>
          {!playing && <Chips label="Game" hideLabel options={games} value={shown} onPick={show} />}
          <Briefing game={shown} />
          <p class="muted small">Tap any {wordsOf(shown).explained} for what it means.</p>
        </Dialog>
      )}
    </>
  );
}
