import type { DamageView, RaceView } from "../../net/protocol";
import { CrewMark } from "../../scene/CrewMark";
import { asCrew, type Crew, crewsOf } from "../../scene/crews";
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

/** The crew that was hit last, of those that `only` allows. */
function lastHit(race: RaceView, only: string | undefined) {
  const seqOf = ({ id }: Crew) => asCrew(race, id).last_damage?.seq ?? 0;
  return crewsOf(race)
    .filter(({ id }) => !only || id === only)
    .sort((one, other) => seqOf(other) - seqOf(one))[0];
}

export function lastDamage(race: RaceView, only?: string): OtherRoll | null {
  const crew = lastHit(race, only);
  const { craft, last_damage: damage } = asCrew(race, crew?.id);
  if (!damage) return null;
  const whole = (
    <>
      <p class="roll-deed">
        {crew && <CrewMark crew={crew} />}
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
      {crew && !only && <CrewMark crew={crew} alone />}
      <DamageDice damage={damage} />
      <span class="roll-brief figure">
        {damage.total} −{damage.armour} = {damage.through} damage
      </span>
      {damage.typed && <RealDice />}
    </>
  );
  return { seq: damage.seq, tone: "bad", whole, line };
}
