import { Repeat } from "lucide-preact";
import { useState } from "preact/hooks";
import { useFormSend, useTable, useView } from "../../../net/context";
import type { CheckView, FirstRoll, PursuitView, RerollOffer } from "../../../net/types";
import { Roller } from "../../../play/Roller";
import { useSettling } from "../../../play/settling";
import { Die } from "../../../scene/Dice";
import { numeral } from "../../../scene/Sums";
import { Button, count, Dialog, Name, Notice, signed } from "../../../ui";
import { Chances, Worth } from "./Chances";
import { DEGREES } from "./degrees";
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
  const { name, worth, tone } = DEGREES[roll.degree ?? "failure"];
  const Verdict = dropped ? "s" : "b";
  return (
    <p class={`rolled tone-${dropped ? "plain" : tone}`}>
      <Die sides={20} face={roll.face} dropped={dropped} />
      <span class="grow">
        <span class="play-option-text">
          <Name clip>{caption}</Name> {signed(roll.total - roll.face)} = {numeral(roll.total)}
          {dc !== null && ` vs DC\u00a0${dc}`}{" "}
        </span>
        <Verdict class="figure toned">
          {name} ({worth})
        </Verdict>{" "}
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
  const open = useTable().offers.value?.reroll && encounter?.last_check?.seq === first.seq;
  const left = characters[first.by]?.hero_points ?? 0;

  async function roll(dice?: number[]) {
    if ((await send({ ...offer.command, dice })).type === "accepted") onClose();
  }

  return (
    <Dialog title="Spend a Hero Point?" onClose={onClose}>
      <Result roll={rollOf(first)} dc={first.dc} caption="First roll:" />
      <p class="small">
        <b>The new roll stands, even if it is worse.</b> The first is taken back with all that came of it
        {encounter?.outcome && ", the end of the chase too"}. <Name>{offer.name}</Name> has{" "}
        {count(left, "Hero Point")}.
      </p>
      <div class="reroll-chances">
        <Worth />
        <Chances odds={offer.odds} />
      </div>
      <div class="reroll-dice">
        <div inert={!open}>
          <Roller by={first.by} dice={offer.odds.dice} label="Reroll" onRoll={roll} />
        </div>
        {!open && (
          <div role="alert">
            <Notice tone="warn">Play has moved on, and that roll can no longer be rerolled.</Notice>
          </div>
        )}
      </div>
    </Dialog>
  );
}

/**
 * The latest roll, with the way to reroll it or with the one that it replaced. `dialog` is apart from `card`,
 * so that it can outlast it.
 */
export function useReroll(encounter: PursuitView) {
  const offer = useTable().offers.value?.reroll;
  const [opened, setOpened] = useState<Opened | null>(null);
  const { last_check: check, taken_back: first } = encounter;
  const settling = useSettling(`${check?.seq}`);
  const card = check && (
    <section class={`reroll ${settling}`} aria-label="The latest roll">
      {first && <Result roll={first} dc={check.dc} caption="Taken back:" dropped />}
      <Result roll={rollOf(check)} dc={check.dc} caption={first ? "The reroll stands:" : `${check.name}:`} />
      {offer && (
        <Button
          size="small"
          icon={Repeat}
          aria-haspopup="dialog"
          onClick={() => setOpened({ offer, first: check })}
        >
          Reroll
        </Button>
      )}
    </section>
  );
  return { offer, card, dialog: opened && <RerollDialog {...opened} onClose={() => setOpened(null)} /> };
}

/** The roll that ended the chase, while it can be rerolled and once it has been. */
export function LastWord({ encounter }: { encounter: PursuitView }) {
  const { offer, card, dialog } = useReroll(encounter);
  return (
    <>
      {(offer || encounter.taken_back) && card}
      {dialog}
    </>
  );
}
