import { Check } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { useTable } from "../../../net/context";
import type { Turn } from "../../../net/types";
import { Gauge } from "../../../play/Odds";
import { realDice } from "../../../play/Roller";
import { signed } from "../../../ui";
import { Chances, Worth } from "./Chances";

/** The ways past the obstacle. They stay where they are once one is declared, so another is one tap away. */
export function Approaches({ turn: { moves = [], pending } }: { turn: Turn }) {
  const table = useTable();
  const declared = useRef<HTMLLIElement>(null);
  useEffect(() => {
    declared.current?.scrollIntoView({ block: "nearest" });
  }, [pending?.card.id, realDice.value]);
  return (
    <div class={realDice.value ? "approaches approaches-over-pad" : "approaches"}>
      <Worth />
      <ul class="play-list" aria-label="Moves">
        {moves.map((move) => {
          const chosen = pending?.card.id === move.card.id;
          const { card, command, odds } = chosen ? pending : move;
          if (!command || !odds) return null;
          return (
            <li
              key={card.id}
              ref={chosen ? declared : undefined}
              class={`play-option play-move tone-${chosen ? "accent" : pending ? "plain" : "warn"}`}
            >
              <button
                type="button"
                data-first={!pending || undefined}
                aria-pressed={chosen}
                onClick={() => chosen || table.send(command)}
              >
                <Gauge odds={odds} />{" "}
                <span class="grow">
                  <span class="approach-name">
                    {chosen && <Check size={16} strokeWidth={3} aria-hidden="true" />}
                    <bdi class="figure">{card.name}</bdi>{" "}
                    <span class="small">
                      <b>{signed(odds.bonus)}</b> vs {odds.dc === null ? "a secret DC" : `DC ${odds.dc}`}{" "}
                    </span>
                  </span>
                  <Chances odds={odds} />
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
