import { History } from "lucide-preact";
import { href } from "../app/router";
import { GameArt } from "../games/GameArt";
import { openRollOf, playParts } from "../games/play";
import { FIRST_GAME } from "../games/registry";
import { useTable } from "../net/context";
import type { PlayerView, Turn as TurnOffer } from "../net/types";
import { CrewStrip, Narration, OutcomeCard, Statuses } from "../scene";
import { Empty, LinkButton } from "../ui";
import { LastDescription } from "./Description";
import { JustNow } from "./Journal";
import { PitchButton, PitchNews } from "./Pitch";
import { hasVacancy, Roster } from "./Roster";
import { Turn } from "./Turn";

interface MoveTabProps {
  view: PlayerView;
  turn?: TurnOffer;
  wide: boolean;
  onPitch(): void;
}

/** What a player can do now and, between moves, what has just happened. A wide screen has the scene's parts beside it. */
export function MoveTab({ view, turn, wide, onPitch }: MoveTabProps) {
  const table = useTable();
  const { encounter } = view;
  if (!encounter) {
    return (
      <div class="play-waiting">
        <div class="poster-frame">
          <GameArt game={FIRST_GAME} />
        </div>
        <Empty title="Engines warm">
          Your move will show up here when the GM starts a scene. Meanwhile, check your numbers under Sheet,
          or tap the question mark to learn the game.
        </Empty>
      </div>
    );
  }
  if (encounter.outcome) {
    return (
      <>
        <OutcomeCard view={view} />
        <LinkButton href={href(["history", table.table, `${encounter.scene}`])} icon={History}>
          Recap and replay
        </LinkButton>
      </>
    );
  }
  const roll = openRollOf(encounter, table.offers.value);
  if (roll) return <Turn by={roll.by} />;
  const narration = !wide && (
    <>
      <LastDescription encounter={encounter} />
      <Narration encounter={encounter} brief />
    </>
  );
  if (!turn) {
    return (
      <>
        {hasVacancy(view) ? <Roster view={view} /> : <JustNow scene={encounter.scene} />}
        {narration}
      </>
    );
  }
  const meanwhile = playParts(encounter.kind).meanwhile?.(encounter, turn);
  const pitch = <PitchButton encounter={encounter} by={turn.by} onPitch={onPitch} />;
  return (
    <>
      <PitchNews encounter={encounter} by={turn.by} />
      <Turn by={turn.by} afterMoves={turn.active && pitch}>
        {narration}
        {!wide && !meanwhile && !turn.active && <JustNow scene={encounter.scene} />}
        {!wide && <Statuses view={view} />}
        {meanwhile}
        {!turn.active && pitch}
        {!wide && !meanwhile && !turn.active && <CrewStrip view={view} me={[turn.by]} />}
      </Turn>
    </>
  );
}
