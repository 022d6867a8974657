import { Orbit, ToggleRight } from "lucide-preact";
import { kindOf } from "../../games/registry";
import type { CardView } from "../../net/types";
import { Panel, Toggle } from "../../ui";
import { PickCard } from "../controls/PickCard";
import { toggled } from "../lists";
import type { Draft } from "./draft";
import type { PartProps } from "./setup";
import { useStock } from "./stock";

export function Ticklist(props: { cards: CardView[]; picked: string[]; onChange(picked: string[]): void }) {
  const { cards, picked, onChange } = props;
  return (
    <div class="gm-cards">
      {cards.map((card) => (
        <PickCard
          key={card.id}
          card={card}
          picked={picked.includes(card.id)}
          onPick={() => onChange(toggled(picked, card.id))}
        />
      ))}
    </div>
  );
}

export function Effects({ setup, onChange }: PartProps) {
  const cards = useStock(kindOf(setup)).cards("effect");
  if (cards.length === 0) return null;
  return (
    <Panel class="gm-setup-wide" title="Environmental effects" icon={Orbit} tone="special">
      <Ticklist cards={cards} picked={setup.effects ?? []} onChange={(effects) => onChange({ effects })} />
    </Panel>
  );
}

export function Options({ draft: { setup, tick }, wide }: { draft: Draft; wide?: boolean }) {
  const chosen = setup.options ?? [];
  return (
    <Panel class={wide ? "gm-setup-wide" : ""} title="Options" icon={ToggleRight}>
      {useStock(kindOf(setup)).options.map(({ id, name, text }) => (
        <Toggle
          key={id}
          label={name}
          hint={text}
          checked={chosen.includes(id)}
          onChange={(ticked) => tick(id, ticked)}
        />
      ))}
    </Panel>
  );
}
