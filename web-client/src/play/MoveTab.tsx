import { History } from "lucide-preact";
import { href } from "../app/router";
import { pollOf } from "../audience/poll";
import { GameArt } from "../games/GameArt";
import { gameFor, openRollOf, playParts, wordsOf } from "../games/play";
import { useTable } from "../net/context";
import type { PlayerView } from "../net/types";
import { CrewStrip, Narration, OutcomeCard, Statuses } from "../scene";
import { asCrew, crewOfMember } from "../scene/crews";
import { Empty, LinkButton, lazy } from "../ui";
import { Awaited } from "./Awaited";
import { CrewPicker, CrewSwitch, crewPicksOf } from "./CrewPicker";
import { LastDescription } from "./Description";
import { JustNow } from "./Journal";
import { PitchButton, PitchNews } from "./Pitch";
import { hasVacancy, Roster } from "./Roster";
import { Step, Turn } from "./Turn";

const Polled = lazy(
  () => import("./Polled").then((module) => module.Polled),
  () => null,
);

interface MoveTabProps {
  view: PlayerView;
  character: string;
  wide: boolean;
  onPitch(): void;
}

/** What a player can do now and, between moves, what has just happened. A wide screen has the scene's parts beside it. */
export function MoveTab({ view, character, wide, onPitch }: MoveTabProps) {
  const table = useTable();
  const { encounter } = view;
  if (!encounter) {
    const game = gameFor(view.characters[character]);
    return (
      <div class="play-waiting">
        <div class="poster-frame">
          <GameArt game={game} />
        </div>
        <Empty title={wordsOf(game).ready}>
          Your move will show up here when the GM starts a scene. Meanwhile, check your numbers under Sheet,
          or tap the question mark to learn the game.
        </Empty>
      </div>
    );
  }
  const crew = crewOfMember(encounter, character);
  if (encounter.outcome) {
    const { AfterEnd } = playParts(encounter.kind);
    return (
      <>
        {AfterEnd && <AfterEnd encounter={encounter} />}
        <OutcomeCard view={view} crew={crew?.id} />
        <LinkButton href={href(["history", table.table, `${encounter.scene}`])} icon={History}>
          Recap and replay
        </LinkButton>
      </>
    );
  }
  const offers = table.offers.value;
  const roll = openRollOf(encounter, offers, crew?.id);
  if (roll) return <Turn by={roll.by} />;
  const turn = offers?.turns.find(({ by }) => by === character);
  const picking = crewPicksOf(offers, character).length > 0;
  if (picking && !turn) {
    return (
      <Step name="crew">
        <h2 class="eyebrow">Pick a crew</h2>
        <CrewPicker character={character} />
      </Step>
    );
  }
  const played = asCrew(encounter, crew?.id);
  const justNow = <JustNow encounter={encounter} crew={crew?.id} />;
  const narration = !wide && (
    <>
      <LastDescription encounter={played} />
      <Narration encounter={encounter} brief />
    </>
  );
  const poll = pollOf(encounter)?.winner === null && <Polled />;
  if (!turn) {
    return (
      <>
        {hasVacancy(view) ? <Roster view={view} /> : justNow}
        {poll}
        {narration}
      </>
    );
  }
  const finished = crew?.phase === "done" || crew?.phase === "out";
  const meanwhile = playParts(encounter.kind).meanwhile?.(played, turn);
  const pitch = !finished && <PitchButton encounter={encounter} by={turn.by} onPitch={onPitch} />;
  return (
    <>
      <PitchNews encounter={encounter} by={turn.by} />
      <Turn by={turn.by} afterMoves={turn.active && pitch}>
        {crew && picking && <CrewSwitch character={character} crew={crew} />}
        {poll}
        {finished && <Awaited encounter={encounter} />}
        {narration}
        {!wide && !meanwhile && !turn.active && justNow}
        {!wide && <Statuses view={view} crew={crew?.id} />}
        {meanwhile}
        {!turn.active && pitch}
        {!wide && !meanwhile && !turn.active && <CrewStrip view={view} crew={crew?.id} me={[turn.by]} />}
      </Turn>
    </>
  );
}
