import type { Encounter } from "../../games/registry";
import { roomParts } from "../../games/room";
import { sceneParts } from "../../games/scene";
import type { CheckView, SpectatorView } from "../../net/protocol";
import { CrewMark } from "../../scene/CrewMark";
import { crewById } from "../../scene/crews";
import { Foil, numeral, Remarks, toneOf, Verdict } from "../../scene/Sums";
import { RealDice } from "../../scene/Term";
import { Name } from "../../ui/Name";
import { extremeOf, hasLanded, Thrown } from "../dice/Thrown";
import type { Roll, RollStage } from "../director/beats";
import { Arena, Billing, FaceOff, Flank, Need, Roller } from "./Arena";
import { needOf } from "./need";

type Damage = Extract<Roll, { craft: string }>;

interface Props<R = Roll> {
  view: SpectatorView;
  encounter: Encounter;
  roll: R;
  stage: RollStage;
}

function toneAt(roll: Roll, stage: RollStage): string {
  if (stage !== "verdict") return "tone-accent";
  if (roll.check) return toneOf(roll.check);
  return roll.damage.through > 0 ? "tone-bad" : "tone-good";
}

/** `whole` spells out an exploded die. */
function sumOf(roll: Roll, whole = false): string {
  if (!roll.check) {
    const { total, armour, through } = roll.damage;
    return total < armour ? `${total} against ${armour} armour` : `${total} − ${armour} = ${through}`;
  }
  const { rolled, total, keep, dice } = roll.check;
  if (rolled === null || total === null) return "";
  const faces = whole && keep === "exploding" ? dice.join(dice[0] === 1 ? " − " : " + ") : numeral(rolled);
  return `${faces} ${total < rolled ? "−" : "+"} ${Math.abs(total - rolled)} = ${numeral(total)}`;
}

function Result({ roll, encounter }: Pick<Props, "roll" | "encounter">) {
  if (roll.check) return <Verdict check={roll.check} encounter={encounter} />;
  const { through } = roll.damage;
  return (
    <span class="verdict figure">
      {through ? roomParts(encounter).damage?.words(through) : "Armour holds"}
    </span>
  );
}

function Struck({ roll, encounter }: Pick<Props<Damage>, "roll" | "encounter">) {
  const crew = crewById(encounter, roll.crew);
  return (
    <>
      {crew && <CrewMark crew={crew} />}
      <Name clip>{roll.craft}</Name>
    </>
  );
}

function CheckNotes({ check, encounter }: { check: CheckView; encounter: Encounter }) {
  const remarked = sceneParts(encounter.kind).remarks?.(check).length;
  return (
    <>
      {remarked ? (
        <Remarks check={check} encounter={encounter} />
      ) : (
        <b class="remark">{extremeOf(check)?.words}</b>
      )}
      <Foil check={check} />
    </>
  );
}

function Call({ roll, encounter, stage }: Omit<Props, "view">) {
  const { check } = roll;
  if (stage !== "verdict")
    return (
      <div class="arena-call">{check && <Need encounter={encounter} terms={check} keep={check.keep} />}</div>
    );
  return (
    <div class="arena-call arena-told">
      <p class="arena-verdict">
        <Result roll={roll} encounter={encounter} />
      </p>
      <p class="arena-sum figure">
        {sumOf(roll, true)}
        {check && check.total !== null && check.dc !== null && (
          <small>
            {" "}
            vs {encounter.dice.difficulty} {check.dc}
          </small>
        )}
      </p>
      <p class="arena-notes">
        {check && <CheckNotes check={check} encounter={encounter} />}
        {(check ?? roll.damage).typed && <RealDice />}
      </p>
    </div>
  );
}

function OneRoll({ view, encounter, roll, stage }: Props) {
  const { check } = roll;
  const dice = <Thrown roll={roll} stage={stage} />;
  return (
    <Arena view={view} card={check?.card} class={`${toneAt(roll, stage)} arena-${stage}-stage`}>
      {check ? (
        <>
          <Billing
            view={view}
            deed={check}
            lead={check.reroll ? "rolls again for" : check.assist && "helps with"}
          />
          <FaceOff encounter={encounter} terms={check} masked={check.total === null}>
            {dice}
          </FaceOff>
        </>
      ) : (
        <>
          <header class="arena-billing">
            <h2>
              <Struck roll={roll} encounter={encounter} />
            </h2>
            <p class="arena-deed figure">takes a hit</p>
          </header>
          <div class="arena-floor">
            <Flank
              label={`${roll.damage.dice.length}d6`}
              value={hasLanded(stage) ? `${roll.damage.total}` : "?"}
            />
            {dice}
            <Flank label="Armour" value={`${roll.damage.armour}`} />
          </div>
        </>
      )}
      <Call roll={roll} encounter={encounter} stage={stage} />
    </Arena>
  );
}

/** That there is a reroll at all tells how the die before it fell. */
function replaces(roll: Roll | undefined, earlier: Roll | undefined): boolean {
  const [check, first] = [roll?.check, earlier?.check];
  return Boolean(check && first && check.by === first.by && (check.reroll || check.seq === first.seq));
}

function Tile({ view, encounter, roll, stage, seed, replaced }: Props & { seed: number; replaced: boolean }) {
  const { check } = roll;
  const told = stage === "verdict";
  return (
    <li class={replaced ? "tone-accent" : toneAt(roll, stage)}>
      <p class="volley-name figure">
        {check ? <Roller view={view} deed={check} /> : <Struck roll={roll} encounter={encounter} />}
      </p>
      <p class="volley-deed">
        <Name clip>{check?.card ?? "Damage"}</Name>
      </p>
      <Thrown roll={roll} stage={stage} seed={seed} />
      <p class="volley-sum figure">
        {told ? sumOf(roll) : check && needOf(check, encounter.dice)[0]}
        {told && check && check.dc !== null && <small> vs {check.dc}</small>}
      </p>
      <p class="volley-verdict">
        {told &&
          (replaced ? (
            <span class="verdict figure">Rerolled</span>
          ) : (
            <Result roll={roll} encounter={encounter} />
          ))}
      </p>
    </li>
  );
}

/** The dice of one roll, or of several that came at once. Nothing that depends on a face is drawn before it lands. */
export function Rolls({ view, rolls: all, stage }: { view: SpectatorView; rolls: Roll[]; stage: RollStage }) {
  const { encounter } = view;
  const rolls = hasLanded(stage) ? all : all.filter((roll, index) => !replaces(roll, all[index - 1]));
  const [first] = rolls;
  if (!encounter || !first) return null;
  if (rolls.length === 1) return <OneRoll view={view} encounter={encounter} roll={first} stage={stage} />;
  const rows = rolls.length > 4 ? 2 : 1;
  return (
    <Arena view={view} class="arena-volley tone-accent">
      <h2 class="room-label">{rolls.length} rolls at once</h2>
      <ul class="volley" style={{ "--rows": rows, "--columns": Math.ceil(rolls.length / rows) }}>
        {rolls.map((roll, index) => (
          <Tile
            key={index}
            view={view}
            encounter={encounter}
            roll={roll}
            stage={stage}
            seed={index * 2}
            replaced={replaces(rolls[index + 1], roll)}
          />
        ))}
      </ul>
    </Arena>
  );
}
