import { ArrowBigDown, ArrowBigUp, CircleDot, Clock, Orbit } from "lucide-preact";
import type { Encounter } from "../games/registry";
import { nameOf, sceneParts } from "../games/scene";
import type { StatusView } from "../net/protocol";
import { Button } from "../ui/Button";
import { Name } from "../ui/Name";
import { CardText } from "./CardFace";
import { Token } from "./Token";
import type { SceneView } from "./wording";
import "./strips.css";

const MARKS = { good: ArrowBigUp, bad: ArrowBigDown, plain: CircleDot };

function gameTokens(encounter: Encounter) {
  return sceneParts(encounter.kind).tokens?.(encounter) ?? [];
}

export function countInPlay(encounter: Encounter): number {
  const { outcome, statuses, effects } = encounter;
  return outcome ? 0 : statuses.length + effects.length + gameTokens(encounter).length;
}

/** What waits to change a roll: statuses, the scene's effects and whatever the game adds. */
export function Statuses({ view, onClear }: { view: SceneView; onClear?(status: StatusView): void }) {
  const { encounter } = view;
  if (!encounter || countInPlay(encounter) === 0) return null;
  return (
    <ul class={encounter.statuses.length > 2 ? "tokens tokens-many" : "tokens"} aria-label="In play">
      {encounter.statuses.map((status) => {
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
            <b>
              <Name>{status.source}</Name>
            </b>
            <span class="token-detail">
              {" · "}
              {status.holder !== ":crew" && <>{holder}: </>}
              {status.text}
            </span>
          </Token>
        );
      })}
      {encounter.effects.map((card) => (
        <Token
          key={`effect ${card.id}`}
          icon={Orbit}
          tone="special"
          title={card.name}
          text={<CardText card={card} />}
        >
          <b>
            <Name>{card.name}</Name>
          </b>
        </Token>
      ))}
      {gameTokens(encounter)}
    </ul>
  );
}
