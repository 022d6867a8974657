import { Check, Clover, Play, RotateCcw, ScrollText, Star, Trophy, X } from "lucide-preact";
import type { Encounter } from "../games/registry";
import { sceneParts } from "../games/scene";
import type { CharacterRecap, CheckView, MeterHistory, Recap } from "../net/protocol";
import { OddsOverTime } from "../odds/OddsOverTime";
import { CrewMark } from "../scene/CrewMark";
import { hasCeremony } from "../scene/contest";
import { type Crew, hasCrews } from "../scene/crews";
import { Gauges } from "../scene/Gauges";
import { OutcomeCard } from "../scene/OutcomeCard";
import { endingOf, Passage } from "../scene/Passage";
import { Portrait } from "../scene/Portrait";
import { Tracks } from "../scene/Tracks";
import type { SceneView } from "../scene/wording";
import { count, ordinal } from "../ui/format";
import { Name } from "../ui/Name";
import { Notice, Panel } from "../ui/Panel";
import type { Playback } from "./playback";
import { RecapStory } from "./RecapStory";
import { groupsOf } from "./recapGroups";
import { luckText, momentText, tallyText } from "./recapText";
import "./recap.css";

/** A roll that was `replaced` by a reroll is struck out. */
function Roll({
  check,
  encounter,
  replaced,
}: {
  check: CheckView;
  encounter: Encounter;
  replaced: boolean | undefined;
}) {
  const { total, success, card, reroll } = check;
  const game = sceneParts(encounter.kind);
  const Critical = game.criticalMark?.(check);
  const Mark = Critical ?? (success ? Check : X);
  const word = Critical ? game.checkResult(check) : success ? "Success" : "Failure";
  return (
    <span
      class={`recap-roll figure ${success ? "tone-good" : "tone-bad"} ${Critical ? "recap-critical" : ""}`}
      title={card}
    >
      {reroll && <RotateCcw size={13} strokeWidth={3} role="img" aria-label="Reroll" />}
      <Mark size={13} strokeWidth={Critical ? 2.5 : 3.5} role="img" aria-label={word} />
      {replaced ? <s>{total}</s> : total}
    </span>
  );
}

interface CharacterProps {
  character: CharacterRecap;
  encounter: Encounter;
  view: SceneView;
  /** Whether nobody's best moment beat longer odds. */
  starred: boolean;
  Heading: "h3" | "h4";
  onSeek(seq: number): void;
}

function Character({
  character: { id, name, tally, best, award },
  encounter,
  view,
  starred,
  Heading,
  onSeek,
}: CharacterProps) {
  const { checks, made, fortune } = tally;
  return (
    <li>
      <Heading>
        <Portrait view={view} id={id} />
        <Name>{name}</Name>
      </Heading>
      {award && (
        <p class="recap-award">
          <Trophy aria-hidden="true" />
          <b>{award.title}</b> <span class="muted small">{award.line}.</span>
        </p>
      )}
      {checks.length === 0 ? (
        <p class="muted small">No rolls</p>
      ) : (
        <p class="muted small">
          <span class="recap-made figure">
            {made} of {checks.length}
          </span>{" "}
          made{fortune && `, ${fortune.expected.toFixed(1)} expected`}
        </p>
      )}
      <p class="row tight">
        {checks.map((check, index) => (
          <Roll key={index} check={check} encounter={encounter} replaced={checks[index + 1]?.reroll} />
        ))}
      </p>
      {best && (
        <button
          type="button"
          class={`recap-best ${starred ? "tone-warn" : "tone-accent"}`}
          onClick={() => onSeek(best.seq)}
        >
          <span class="caption">
            {starred ? <Star aria-hidden="true" /> : <Play aria-hidden="true" />}
            {starred ? "Roll of the scene" : "Best moment"}{" "}
          </span>
          <b>
            <Name>{best.card}</Name>{" "}
          </b>
          {best.note && (
            <q class="said" dir="auto">
              {best.note}
            </q>
          )}
          <span class="muted">{momentText(best, encounter)}</span>
        </button>
      )}
    </li>
  );
}

function CrewHeading({ crew }: { crew: Crew }) {
  return (
    <h3 class="recap-crew-name">
      <CrewMark crew={crew} />
      <Name clip>{crew.craft}</Name> <span class="muted">{ordinal(crew.place)}</span>
    </h3>
  );
}

function Luck({ recap: { encounter, crew, opponents, undone_rolls } }: { recap: Recap }) {
  return (
    <div class="recap-luck">
      <p class="caption">
        <Clover aria-hidden="true" /> The dice
      </p>
      {crew ? (
        <>
          <p>{luckText(crew, encounter)}</p>
          <div
            class="luck-scale row spread eyebrow"
            style={{ "--luck": `${100 * crew.percentile}%` }}
            aria-hidden="true"
          >
            <span>Unlucky</span>
            <span>Lucky</span>
          </div>
        </>
      ) : (
        <p>
          {encounter.secret
            ? "Luck is not shown: it would give away the secret numbers."
            : hasCrews(encounter)
              ? "No crew has rolled."
              : "The crew has not rolled."}
        </p>
      )}
      {opponents.checks.length > 0 && <p class="muted small">The other side {tallyText(opponents)}.</p>}
      {undone_rolls > 0 && <p class="muted small">Not counted: {count(undone_rolls, "undone roll")}.</p>}
    </div>
  );
}

/** The success against the longest odds. There is none while the odds are secret. */
function rollOfTheScene(characters: readonly CharacterRecap[]): CheckView | undefined {
  return characters
    .flatMap(({ best }) => (best?.chance == null ? [] : [best]))
    .sort(
      (one, other) => (one.chance ?? 0) - (other.chance ?? 0) || (other.total ?? 0) - (one.total ?? 0),
    )[0];
}

interface Props {
  recap: Recap;
  odds: MeterHistory | null;
  playback: Playback;
}

export function RecapPanel({ recap, odds, playback }: Props) {
  const { encounter, characters } = recap;
  const ending = endingOf(encounter);
  const finest = rollOfTheScene(characters);
  const several = hasCrews(encounter);
  function show(seq: number) {
    playback.seek(seq);
    scrollTo(0, 0);
  }
  return (
    <Panel title="Recap" icon={ScrollText} class="recap">
      <RecapStory encounter={encounter} />
      <div class={hasCeremony(encounter) ? "recap-summary recap-ranked" : "recap-summary"}>
        <div class="recap-result">
          {encounter.outcome ? (
            <OutcomeCard view={recap} ending={false} />
          ) : (
            <Notice>This scene has not ended. Here it is so far.</Notice>
          )}
          {!several && <Gauges encounter={encounter} />}
        </div>
        <Luck recap={recap} />
      </div>
      {ending && <Passage label="Ending" passage={ending} />}
      <Tracks encounter={encounter} />
      {odds && <OddsOverTime history={odds} seq={playback.shot.seq} onSeek={show} />}
      <div class="recap-groups">
        {groupsOf(recap).map(({ crew, characters }) => (
          <div key={crew?.id ?? ""} class="stack" style={{ "--members": characters.length }}>
            {crew && <CrewHeading crew={crew} />}
            {!crew && several && <h3>In no crew</h3>}
            <ul class="recap-crew">
              {characters.map((character) => (
                <Character
                  key={character.id}
                  character={character}
                  encounter={encounter}
                  view={(playback.shots.at(-1) ?? playback.shot).view}
                  starred={character.best === finest}
                  Heading={several ? "h4" : "h3"}
                  onSeek={show}
                />
              ))}
            </ul>
          </div>
        ))}
      </div>
    </Panel>
  );
}
