import { WandSparkles } from "lucide-preact";
import { useState } from "preact/hooks";
import { FormDialog } from "../../../gm/controls/FormDialog";
import { PickCard } from "../../../gm/controls/PickCard";
import { useCardSearch } from "../../../gm/controls/useCardSearch";
import type { EnemyTactics, TacticChoice, TacticsOffer } from "../../../net/types";
import { Button, Name, Toggle } from "../../../ui";

export interface BoardProps {
  title: string;
  verb: string;
  offer: TacticsOffer;
  onChoose(tactics: TacticChoice[]): Promise<boolean>;
  onClose(): void;
}

/** Every enemy and every tactic on one screen. A pick moves on to the next enemy that has none. */
export function TacticsBoard({ offer, onChoose, ...dialog }: BoardProps) {
  const free = offer.enemies.filter((enemy) => !enemy.bound);
  const [draft, setDraft] = useState<readonly TacticChoice[]>([]);
  const [focus, setFocus] = useState(free[0]?.enemy);
  const search = useCardSearch(offer.cards.length);
  const current = offer.enemies.find(({ enemy }) => enemy === focus) ?? offer.enemies[0];

  const choiceOf = ({ enemy, bound }: EnemyTactics): TacticChoice =>
    draft.find((choice) => choice.enemy === enemy) ?? { enemy, tactic: bound };
  const cardOf = (enemy: EnemyTactics) => offer.cards.find(({ card }) => card.id === choiceOf(enemy).tactic);
  const revise = (choice: TacticChoice) =>
    setDraft([...draft.filter(({ enemy }) => enemy !== choice.enemy), choice]);

  function pick(enemy: EnemyTactics, tactic: string) {
    if (enemy.bound) return;
    const again = choiceOf(enemy).tactic === tactic;
    revise({ enemy: enemy.enemy, tactic: again ? null : tactic });
    const next = free.find((other) => other !== enemy && !choiceOf(other).tactic);
    if (next && !again) setFocus(next.enemy);
  }

  function reasonAgainst(enemy: EnemyTactics, tactic: string, barred: string | null) {
    const holder = free.find((other) => other !== enemy && choiceOf(other).tactic === tactic);
    return barred ?? (holder && !enemy.bound ? `Taken by ${holder.name}.` : null);
  }

  const suggest = (
    <Button icon={WandSparkles} onClick={() => setDraft(offer.suggested.tactics)}>
      Suggest a set
    </Button>
  );
  const submit = () => onChoose(offer.enemies.map(choiceOf).filter((choice) => choice.tactic));
  return (
    <FormDialog {...dialog} wide aside={suggest} onSubmit={submit}>
      {search.field}
      <div class="gm-board">
        <ul class="gm-board-slots" aria-label="Enemies">
          {offer.enemies.map((enemy) => (
            <li key={enemy.enemy}>
              <button
                type="button"
                class="gm-card"
                aria-pressed={enemy === current}
                onClick={() => setFocus(enemy.enemy)}
              >
                <span class="gm-card-name figure">
                  <Name clip>{enemy.name}</Name>
                </span>{" "}
                <span class={`gm-gist toned tone-${cardOf(enemy) ? "warn" : "plain"}`}>
                  {enemy.bound && "Bound: "}
                  {cardOf(enemy)?.card.name ?? "No tactic"}
                </span>
              </button>
              {cardOf(enemy)?.can_be_hard && !enemy.bound && (
                <Toggle
                  label="Make it Hard"
                  checked={choiceOf(enemy).hard ?? false}
                  onChange={(hard) => revise({ ...choiceOf(enemy), hard })}
                />
              )}
            </li>
          ))}
        </ul>
        <div class="gm-cards">
          {current?.options.map(({ tactic, barred }) => {
            const card = offer.cards.find((option) => option.card.id === tactic)?.card;
            return (
              card &&
              search.matches(card) && (
                <PickCard
                  key={tactic}
                  card={card}
                  picked={choiceOf(current).tactic === tactic}
                  barred={reasonAgainst(current, tactic, barred)}
                  onPick={() => pick(current, tactic)}
                />
              )
            );
          })}
        </div>
      </div>
    </FormDialog>
  );
}
