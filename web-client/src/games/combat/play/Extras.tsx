import { Cpu, Sparkles } from "lucide-preact";
import { useState } from "preact/hooks";
import { useTable, useView } from "../../../net/context";
import type { Choice, ResolveOffer, UpgradeOffer } from "../../../net/types";
import { Picks } from "../../../play/Picks";
import { Roller } from "../../../play/Roller";
import { CardText } from "../../../scene/CardFace";
import { Button, Dialog, Notice } from "../../../ui";
import "./extras.css";

/** The person's pick while it stays legal, and otherwise the first legal one. */
function usePick(choices: Choice[]) {
  const [picked, pick] = useState<string>();
  const legal = choices.filter((choice) => !choice.barred);
  return [(legal.find(({ id }) => id === picked) ?? legal[0])?.id, pick] as const;
}

export function Resolve({ offer }: { offer: ResolveOffer }) {
  const table = useTable();
  const left = useView().characters[offer.command.by]?.resolve;
  const [ally, pickAlly] = usePick(offer.allies);
  const [target, pickTarget] = usePick(offer.targets);
  const spend = () => table.send({ ...offer.command, ally, target });
  return (
    <div class="play-extra stack tone-special">
      <p class="small">
        <b class="play-option-name toned figure">Push {offer.card} further</b> {offer.text}
      </p>
      {offer.barred ? (
        <p class="muted small">{offer.barred}</p>
      ) : (
        <>
          <Picks label="Ally" choices={offer.allies} value={ally} onPick={pickAlly} />
          <Picks label="Target" choices={offer.targets} value={target} onPick={pickTarget} />
          {offer.warning && <Notice tone="warn">{offer.warning}</Notice>}
          <Button icon={Sparkles} data-first onClick={spend}>
            Spend 1 Resolve <span class="small">({left} left)</span>
          </Button>
        </>
      )}
    </div>
  );
}

export function Upgrades({ offers }: { offers: UpgradeOffer[] }) {
  const [chosen, choose] = useState<string | null>(null);
  const open = offers.find(({ card }) => card.id === chosen);
  if (offers.length === 0) return null;
  return (
    <div class="row">
      {offers.map(({ card }) => (
        <Button key={card.id} size="small" icon={Cpu} aria-haspopup="dialog" onClick={() => choose(card.id)}>
          Use {card.name}
        </Button>
      ))}
      {open && <UpgradeDialog offer={open} onClose={() => choose(null)} />}
    </div>
  );
}

function UpgradeDialog({ offer, onClose }: { offer: UpgradeOffer; onClose(): void }) {
  const table = useTable();
  const [ally, pickAlly] = usePick(offer.allies);
  function use(dice?: number[]) {
    void table.send({ ...offer.command, ally, dice });
    onClose();
  }
  return (
    <Dialog title={offer.card.name} onClose={onClose}>
      <CardText card={offer.card} />
      <Picks label="Ally" choices={offer.allies} value={ally} onPick={pickAlly} />
      {offer.warning && <Notice tone="warn">{offer.warning}</Notice>}
      {offer.dice ? (
        <Roller by={offer.command.by} dice={offer.dice} onRoll={use} />
      ) : (
        <Button variant="primary" size="large" onClick={() => use()}>
          Use it
        </Button>
      )}
    </Dialog>
  );
}
