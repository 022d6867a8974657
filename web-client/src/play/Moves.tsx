import { ChevronDown, ChevronRight, Lock } from "lucide-preact";
import { playParts } from "../games/play";
import type { Encounter } from "../games/registry";
import { nameOf } from "../games/scene";
import { useTable, useView } from "../net/context";
import type { Declare, Move, Turn } from "../net/types";
import { Explain, Name, Notice, signed } from "../ui";
import { CardAndOdds, Gauge, Gist } from "./Odds";
import { skillName } from "./skills";

/** The cards that can be declared now. They light up when the table waits for one. */
export function Moves({
  encounter,
  turn,
  onDeclared,
}: {
  encounter: Encounter;
  turn: Turn;
  onDeclared(): void;
}) {
  const { by, active, moves = [], pending } = turn;
  const table = useTable();
  const view = useView();
  const game = playParts(encounter.kind);

  async function declare(card: string, command: Declare) {
    // Going back to the waiting move keeps its skill, Luck and note.
    const waiting = pending?.card.id === card && !pending.barred;
    if (waiting || (await table.send(command)).type === "accepted") onDeclared();
  }

  return (
    <ul class={`play-list tone-${active ? "warn" : "plain"}`} aria-label="Moves">
      {moves.map(({ card, command, odds, barred }) => {
        if (barred || !command) return null;
        const notes = game.notesOnMoves ? odds?.notes : [];
        const looming = active && card.kind === "obstacle";
        const target = turn.crew && (pending?.card.id === card.id ? pending.command : command)?.target;
        return (
          <li key={card.id} class={`play-option play-move ${looming ? "play-obstacle" : ""}`}>
            <button type="button" data-first onClick={() => declare(card.id, command)}>
              {odds && <Gauge odds={odds} />}
              <span class="grow">
                <span class="play-option-name figure">
                  {card.name}{" "}
                  {target && (
                    <span class="play-aim">
                      at <Name clip>{nameOf(view, target)}</Name>{" "}
                    </span>
                  )}
                  {game.MoveBadge && <game.MoveBadge encounter={encounter} by={by} card={card.id} />}
                </span>{" "}
                <Gist card={card} notes={notes}>
                  {command.skill && odds && (
                    <b>
                      {skillName(command.skill)} {signed(odds.bonus)}
                      {" · "}
                    </b>
                  )}
                </Gist>
              </span>{" "}
              {looming && (
                <span class="play-call figure">
                  Take it on <ChevronRight size={18} aria-hidden="true" />
                </span>
              )}
            </button>
            <Explain title={card.name} text={<CardAndOdds card={card} odds={odds} />} />
          </li>
        );
      })}
    </ul>
  );
}

/** The cards that cannot be declared now, folded away, each with its reason. */
export function BarredMoves({ moves: all, open }: { moves: Move[]; open?: boolean }) {
  const moves = all.filter((move) => move.barred);
  if (moves.length === 0) return null;
  return (
    <details class="play-fold" open={open}>
      <summary class="eyebrow">
        <ChevronDown size={16} aria-hidden="true" />
        Not open now ({moves.length})
      </summary>
      <ul class="play-list">
        {moves.map(({ card, odds, barred }) => (
          <li key={card.id} class="play-option play-barred">
            <Explain
              title={card.name}
              class=""
              text={
                <>
                  <Notice tone="warn" icon={Lock}>
                    {barred}
                  </Notice>
                  <CardAndOdds card={card} odds={odds} />
                </>
              }
            >
              <Lock size={18} aria-hidden="true" />
              <span class="grow">
                <span class="play-option-name figure">{card.name}</span>{" "}
                <span class="play-option-text">{barred}</span>
              </span>
            </Explain>
          </li>
        ))}
      </ul>
    </details>
  );
}
