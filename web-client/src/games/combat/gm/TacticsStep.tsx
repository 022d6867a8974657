import { LayoutGrid, Sparkles, Swords } from "lucide-preact";
import { Opener } from "../../../gm/controls/Key";
import { Step } from "../../../gm/desk/Step";
import { useGm } from "../../../gm/table";
import type { CombatView, TacticChoice, TacticsOffer } from "../../../net/types";
import { CardFace } from "../../../scene";
import { Badge, Explain, Name } from "../../../ui";
import { type BoardProps, TacticsBoard } from "./TacticsBoard";

function Suggestion({ offer }: { offer: TacticsOffer }) {
  return (
    <ul class="gm-pairs" aria-label="Suggested tactics">
      {offer.enemies.map(({ enemy, name, bound }) => {
        const tactic = bound ?? offer.suggested.tactics.find((choice) => choice.enemy === enemy)?.tactic;
        const card = offer.cards.find((option) => option.card.id === tactic)?.card;
        return (
          <li key={enemy}>
            <Name clip>{name}</Name>
            {bound && <Badge tone="special">Bound</Badge>}
            {card ? (
              <Explain title={card.name} text={<CardFace card={card} />}>
                <Name clip>{card.name}</Name>
              </Explain>
            ) : (
              <span>No tactic</span>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function OpenBoard({ children, ...board }: Omit<BoardProps, "onClose"> & { children: string }) {
  return (
    <Opener
      size="small"
      icon={LayoutGrid}
      shortcut="O"
      opens={(close) => <TacticsBoard {...board} onClose={close} />}
    >
      {children}
    </Opener>
  );
}

export function TacticsStep({ offer }: { offer: TacticsOffer }) {
  const { send } = useGm();
  const choose = (tactics: TacticChoice[]) => send({ type: "choose_tactics", tactics });
  return (
    <>
      <Step icon={Swords} onPress={() => send(offer.suggested)}>
        Use the suggested tactics
      </Step>
      <OpenBoard title="Enemy tactics" verb="Lock in" offer={offer} onChoose={choose}>
        Choose my own
      </OpenBoard>
      <Suggestion offer={offer} />
    </>
  );
}

/** Fixes next round's tactic for each enemy that the crew has foreseen. She can change it until the round ends. */
export function ForetellStep({ offer, combat }: { offer: TacticsOffer; combat: CombatView }) {
  const { send } = useGm();
  const isOpen = ({ enemy }: { enemy: string }) => !combat.enemies[enemy]?.foretold;
  const open = offer.enemies.filter(isOpen);
  const due = open.length > 0;
  async function foretell(choices: readonly TacticChoice[]) {
    for (const { enemy, tactic, hard } of choices) {
      if (tactic && !(await send({ type: "foretell", enemy, tactic, hard }))) return false;
    }
    return true;
  }
  return (
    <>
      {due && (
        <>
          <Step icon={Sparkles} onPress={() => foretell(offer.suggested.tactics.filter(isOpen))}>
            Foretell as suggested
          </Step>
          <Suggestion offer={{ ...offer, enemies: open }} />
        </>
      )}
      <OpenBoard title="Foretell next round" verb="Foretell" offer={offer} onChoose={foretell}>
        {due ? "Foretell something else" : "Change what is foretold"}
      </OpenBoard>
    </>
  );
}
