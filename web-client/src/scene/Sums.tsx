import { Check, ShieldCheck, TriangleAlert, X } from "lucide-preact";
import type { Encounter } from "../games/registry";
import { sceneParts } from "../games/scene";
import type { CheckView } from "../net/protocol";
import { percent, signed } from "../ui/format";
import { Name } from "../ui/Name";
import { Dice, KEEP_NOTES } from "./Dice";
import { RealDice, Term } from "./Term";

const MARKS = { crew: [Check, X], opponents: [TriangleAlert, ShieldCheck] } as const;

/** Good or bad for the crew, whoever rolled. */
export function toneOf(check: CheckView): string {
  return check.success === (check.side === "crew") ? "tone-good" : "tone-bad";
}

interface SumProps {
  check: CheckView;
  encounter: Encounter;
}

/** An opponent's result has marks of its own, because its colour is the crew's: a failure is green. */
export function Verdict({ check, encounter }: SumProps) {
  const { side, success, foiled_by } = check;
  const game = sceneParts(encounter.kind);
  const critical = game.criticalMark?.(check);
  const Mark = critical ?? MARKS[side][success ? 0 : 1];
  return (
    <span class={critical ? "verdict verdict-critical figure" : "verdict figure"}>
      <Mark strokeWidth={side === "crew" && !critical ? 3.5 : 2.5} aria-hidden="true" />
      <span>{foiled_by ? "Foiled" : game.checkResult(check)}</span>
    </span>
  );
}

/** What the sum does not tell, such as why its verdict is not the one that the numbers give.
 * `brief` has room for the words of the last alone. */
export function Remarks({ check, encounter, brief }: SumProps & { brief?: boolean }) {
  const remarks = sceneParts(encounter.kind).remarks?.(check) ?? [];
  return (
    <>
      {remarks.map(({ Icon, short, text }, index) => (
        <b key={short} class="remark" title={text}>
          <Icon strokeWidth={2.75} aria-hidden="true" />
          <span class={brief && index < remarks.length - 1 ? "visually-hidden" : undefined}>
            {brief ? short : text}{" "}
          </span>
        </b>
      ))}
    </>
  );
}

/** Why a check failed whatever its total. `brief` is for beside a verdict that says "Foiled" already. */
export function Foil({ check: { foiled_by }, brief }: { check: CheckView; brief?: boolean }) {
  if (!foiled_by) return null;
  return (
    <b class="toned">
      {brief ? "By" : "Foiled by"} <Name>{foiled_by}</Name>{" "}
    </b>
  );
}

/** With a true minus sign. An imploded die can make a roll negative. */
export function numeral(value: number): string {
  return String(value).replace("-", "−");
}

/** A check as a sum that anyone can add up. */
export function CheckSum({ check, encounter }: SumProps) {
  const { difficulty, must_beat } = encounter.dice;
  const { parts, total, dc, dc_parts, chance, sides, keep } = check;
  return (
    <>
      <div class="sum">
        <Term source={KEEP_NOTES[keep] ?? `d${sides}`} class="term-dice">
          <Dice check={check} />
        </Term>
        {parts.map(({ source, amount }, index) => (
          <Term key={index} source={source} class={amount < 0 ? "term-penalty" : ""}>
            {signed(amount)}
          </Term>
        ))}
        <span class="sum-result">
          {total !== null && (
            <Term source="total" class="term-total">
              = {numeral(total)}
            </Term>
          )}
          {dc !== null && (
            <Term source={must_beat ? "to beat" : "to reach"} class="term-target">
              {difficulty} {dc}
            </Term>
          )}
          <Verdict check={check} encounter={encounter} />
        </span>
      </div>
      <p class="roll-notes">
        <Remarks check={check} encounter={encounter} />
        {check.typed && <RealDice />}
        <Foil check={check} />
        {chance !== null && <span>{percent(chance)} chance </span>}
        {dc_parts.length > 1 && (
          <span>
            {difficulty} {dc} ={" "}
            {dc_parts
              .map(({ source, amount }, index) => `${index ? signed(amount) : amount} ${source}`)
              .join(" ")}
          </span>
        )}
      </p>
    </>
  );
}

/** The same sum with its parts added together, and named on a line below. */
export function ShortSum({ check, encounter }: SumProps) {
  const { parts, rolled, total, dc } = check;
  return (
    <>
      <p class="sum figure">
        <Dice check={check} />
        {total !== null && (
          <>
            <span>{signed(total - (rolled ?? 0))} </span>
            <span class="short-total">= {numeral(total)} </span>
          </>
        )}
        {dc !== null && (
          <span class="short-target">
            vs {encounter.dice.difficulty} {dc}{" "}
          </span>
        )}
      </p>
      <p class="short-parts">
        {check.typed && <RealDice />}
        <span>
          <Remarks check={check} encounter={encounter} brief />
          {check.foiled_by ? (
            <Foil check={check} brief />
          ) : (
            parts.map(({ source, amount }, index) => (
              <span key={index}>
                {signed(amount)} <Name>{source}</Name>{" "}
              </span>
            ))
          )}
        </span>
        <Verdict check={check} encounter={encounter} />
      </p>
    </>
  );
}
