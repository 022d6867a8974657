import type { DamageView, RaceView } from "../../net/protocol";
import { Die } from "../../scene/Dice";
import { RealDice, Term } from "../../scene/Term";
import { Name } from "../../ui/Name";
import type { OtherRoll } from "../scene";

function DamageDice({ damage }: { damage: DamageView }) {
  return (
    <span class="dice dice-many">
      {damage.dice.map((face, index) => (
        <Die key={index} sides={6} face={face} />
      ))}
    </span>
  );
}

function DamageSum({ damage }: { damage: DamageView }) {
  return (
    <>
      <div class="sum">
        <Term source={`${damage.dice.length}d6 make ${damage.total}`} class="term-dice">
          <DamageDice damage={damage} />
        </Term>
        <Term source="armour">−{damage.armour}</Term>
        <Term source="gets through" class="term-total">
          = {damage.through}
        </Term>
      </div>
      <p class="roll-notes">{damage.typed && <RealDice />}</p>
    </>
  );
}

export function lastDamage({ craft, last_damage: damage }: RaceView): OtherRoll | null {
  if (!damage) return null;
  const whole = (
    <>
      <p class="roll-deed">
        <b>
          <Name clip>{craft}</Name>
        </b>{" "}
        takes a hit
      </p>
      <DamageSum damage={damage} />
    </>
  );
  const line = (
    <>
      <DamageDice damage={damage} />
      <span class="roll-brief figure">
        {damage.total} −{damage.armour} = {damage.through} damage
      </span>
      {damage.typed && <RealDice />}
    </>
  );
  return { seq: damage.seq, tone: "bad", whole, line };
}
