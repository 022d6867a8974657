import { ArrowBigDown, ArrowBigUp, CircleDot, Clock, Orbit } from "lucide-preact";
import type { Encounter } from "../games/registry";
import { nameOf, sceneParts } from "../games/scene";
import type { CardView, StatusView } from "../net/protocol";
import { Button } from "../ui/Button";
import { Name } from "../ui/Name";
import { CardText } from "./CardFace";
import { CrewMark } from "./CrewMark";
import { asCrew, type Crew, crewById, crewsOf } from "./crews";
import { Token } from "./Token";
import type { SceneView } from "./wording";
import "./strips.css";

const MARKS = { good: ArrowBigUp, bad: ArrowBigDown, plain: CircleDot };

function gameTokens(encounter: Encounter) {
  return sceneParts(encounter.kind).tokens?.(encounter) ?? [];
}

/** The effects on everyone and on `crew`. Without one, also those on each of several crews. */
function effectsOf(encounter: Encounter, crew: string | null | undefined): { card: CardView; on?: Crew }[] {
  const onOne = crewById(encounter, crew) ? [] : crewsOf(encounter);
  return [
    ...asCrew(encounter, crew).effects.map((card) => ({ card })),
    ...onOne.flatMap((on) => on.effects.map((card) => ({ card, on }))),
  ];
}

export function countInPlay(encounter: Encounter, crew?: string | null): number {
  const { outcome, statuses } = asCrew(encounter, crew);
  return outcome ? 0 : statuses.length + effectsOf(encounter, crew).length + gameTokens(encounter).length;
}

interface StatusesProps {
  view: SceneView;
  /** Of several crews, the one whose rolls matter. */
  crew?: string | null | undefined;
  onClear?(status: StatusView): void;
}

/** What waits to change a roll: statuses, the scene's effects and whatever the game adds. */
export function Statuses({ view, crew, onClear }: StatusesProps) {
  const { encounter } = view;
  if (!encounter || countInPlay(encounter, crew) === 0) return null;
  const { statuses } = asCrew(encounter, crew);
  return (
    <ul class={statuses.length > 2 ? "tokens tokens-many" : "tokens"} aria-label="In play">
      {statuses.map((status) => {
        const on = status.holder !== crew && crewById(encounter, status.holder);
        const holder = <Name>{nameOf(view, status.holder)}</Name>;
        const explained = (
          <>
            <p>
              {holder}: {status.text}
            </p>
            {!status.active && <p class="muted">It does not apply until its round comes.</p>}
            {onClear && (
              <Button variant="danger" onClick={() => onClear(status)}>
                Clear this status
              </Button>
            )}
          </>
        );
        return (
          <Token
            key={status.id}
            icon={status.active ? MARKS[status.tone] : Clock}
            tone={status.tone}
            title={status.source}
            text={explained}
          >
            {on && <CrewMark crew={on} alone />}
            <b>
              <Name>{status.source}</Name>
            </b>
            <span class="token-detail">
              {" · "}
              {status.holder !== ":crew" && status.holder !== crew && <>{holder}: </>}
              {status.text}
            </span>
          </Token>
        );
      })}
      {effectsOf(encounter, crew).map(({ card, on }) => (
        <Token
          key={`effect ${card.id} ${on?.id}`}
          icon={Orbit}
          tone="special"
          title={card.name}
          text={<CardText card={card} />}
        >
          {on && <CrewMark crew={on} alone />}
          <b>
            <Name>{card.name}</Name>
          </b>
        </Token>
      ))}
      {gameTokens(encounter)}
    </ul>
  );
}
