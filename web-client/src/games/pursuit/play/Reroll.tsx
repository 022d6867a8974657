import { Repeat } from "lucide-preact";
import { useState } from "preact/hooks";
import { useFormSend, useTable, useView } from "../../../net/context";
import type { CheckView, FirstRoll, PursuitView, RerollOffer } from "../../../net/types";
import { Roller } from "../../../play/Roller";
import { useSettling } from "../../../play/settling";
import { Die } from "../../../scene/Dice";
import { numeral } from "../../../scene/Sums";
import { Button, count, Dialog, Name, Notice } from "../../../ui";
import { degreeOf } from "../stage/degrees";
import { Chances, Worth } from "./Chances";
import "./turn.css";

function rollOf({ rolled, total, degree = null }: CheckView): FirstRoll {
  return { face: rolled ?? 0, total: total ?? 0, degree };
}

function Result({
  roll,
  dc,
  caption,
  dropped,
}: {
  roll: FirstRoll;
  dc: number | null;
  caption: string;
  dropped?: boolean;
}) {
  const { word, tone } = degreeOf(roll);
  const total = numeral(roll.total);
  const Verdict = dropped ? "s" : "b";
  return (
    <p class={`rolled tone-${dropped ? "plain" : tone}`}>
      <Die sides={20} face={roll.face} dropped={dropped} />
      <span class="grow">
        <span class="rolled-caption small">
          <Name clip>{caption}</Name>{" "}
        </span>
        <span class="rolled-sum">
          <Verdict class="figure toned">{word}</Verdict>{" "}
          <span class="muted">
            {dc === null ? `total\u00a0${total}` : `${total}\u00a0vs\u00a0DC\u00a0${dc}`}{" "}
          </span>
        </span>
      </span>
    </p>
  );
}

interface Opened {
  offer: RerollOffer;
  first: CheckView;
}

/** It stays open if the offer lapses, so that a thumb on its way to a die lands on nothing else. */
function RerollDialog({ offer, first, onClose }: Opened & { onClose(): void }) {
  const { characters, encounter } = useView();
  const send = useFormSend();
  const { offers, waiting } = useTable();
  const offered = offers.value?.reroll && encounter?.last_check?.seq === first.seq;
  // The view of the new roll can come before the answer that closes this.
  const open = offered || waiting.value.some(({ type }) => type === "reroll");
  const [left] = useState(characters[first.by]?.hero_points ?? 0);

  async function roll(dice?: number[]) {
    if (offered && (await send({ ...offer.command, dice })).type === "accepted") onClose();
  }

  return (
    <Dialog title="Spend a Hero Point?" onClose={onClose}>
      <Result roll={rollOf(first)} dc={first.dc} caption="First roll" />
      <p class="small">
        <b>The new roll stands, even if it is worse.</b> The first is taken back with all that came of it
        {encounter?.outcome && ", the end of the chase too"}. <Name>{offer.name}</Name> has{" "}
        {count(left, "Hero Point")}.
      </p>
      {offer.odds.degrees && (
        <div>
          <Worth />
          <Chances odds={offer.odds} />
        </div>
      )}
      <div class="reroll-dice">
        <div inert={!open}>
          <Roller by={first.by} dice={offer.odds.dice} label="Reroll" onRoll={roll} />
        </div>
        {!open && (
          <div role="alert">
            <Notice tone="warn">Play has moved on. That roll can no longer be rerolled.</Notice>
          </div>
        )}
      </div>
    </Dialog>
  );
}

/** `dialog` is apart from `ask` and `card`, so that it can outlast the offer. */
export function useReroll({ last_check: check, taken_back: first }: PursuitView) {
  const offer = useTable().offers.value?.reroll;
  const [opened, setOpened] = useState<Opened | null>(null);
  const settling = useSettling(`${check?.seq}`);
  const ask = offer && check ? () => setOpened({ offer, first: check }) : undefined;
  const card = check && (ask || first) && (
    <section class={`reroll ${settling}`} aria-label="The latest roll">
      {first && <Result roll={first} dc={check.dc} caption="Taken back" dropped />}
      <Result roll={rollOf(check)} dc={check.dc} caption={first ? "The reroll stands" : check.name} />
      {ask && (
        <Button size="small" icon={Repeat} aria-haspopup="dialog" onClick={ask}>
          Reroll
        </Button>
      )}
    </section>
  );
  return { ask, card, dialog: opened && <RerollDialog {...opened} onClose={() => setOpened(null)} /> };
}

/** The roll that ended the chase, while it can be rerolled and once it has been. */
export function LastWord({ encounter }: { encounter: PursuitView }) {
  const { card, dialog } = useReroll(encounter);
  return (
    <>
      {card}
      {dialog}
    </>
  );
}
