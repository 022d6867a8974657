import type { ComponentChildren } from "preact";
import type { Encounter } from "../games/registry";
import { useView } from "../net/context";
import type { CardView, Odds, Part } from "../net/types";
import { CardText } from "../scene/CardFace";
import { percent, signed, type Tone } from "../ui";
import { diceName, KEEP_TEXT } from "./dice";

export function chanceTone(chance: number): Tone {
  if (chance >= 0.6) return "good";
  return chance >= 0.35 ? "warn" : "bad";
}

/** A ring that fills with the chance. Where that is secret it shows the bonus. */
export function Gauge({ odds: { chance, bonus } }: { odds: Odds }) {
  if (chance === null) return <span class="play-gauge figure tone-accent">{signed(bonus)}</span>;
  return (
    <span class={`play-gauge figure tone-${chanceTone(chance)}`} style={{ "--filled": `${chance}turn` }}>
      {percent(chance)}
    </span>
  );
}

const GIST_TONES = { good: "", bad: "play-risk", plain: "play-note" };

/** All that a card can bring and cost when it is rolled, for a row of a list. `children` lead the first line. */
export function Gist({
  card,
  notes,
  children,
}: {
  card: CardView;
  notes?: string[];
  children: ComponentChildren;
}) {
  const [gain, ...others] = card.consequences.filter(({ bought }) => !bought);
  return (
    <>
      <span class="play-option-text">
        {children}
        {gain?.what}
      </span>{" "}
      {others.map(({ when, what, tone, brief }) => (
        <span key={when + what} class={`play-option-text ${GIST_TONES[tone]}`}>
          {brief || `${when}: ${what}`}{" "}
        </span>
      ))}
      {notes?.map((note) => (
        <span key={note} class="play-option-text play-note">
          {note}{" "}
        </span>
      ))}
    </>
  );
}

/** "d20 +8 vs DC 17". */
export function sumLine(odds: Odds, rules: Encounter["dice"]): string {
  return `${diceName(odds.dice)} ${signed(odds.bonus)} vs ${rules.difficulty} ${odds.dc ?? "?"}`;
}

/** A card with every part of its sum. */
export function CardAndOdds({ card, odds }: { card: CardView; odds: Odds | null }) {
  const { encounter } = useView();
  return (
    <>
      <CardText card={card} />
      {odds && encounter && <Breakdown odds={odds} rules={encounter.dice} />}
    </>
  );
}

export function Breakdown({ odds, rules }: { odds: Odds; rules: Encounter["dice"] }) {
  const { dice, dc, chance } = odds;
  const goal = `${rules.must_beat ? "beat" : "reach"} ${dc ?? "a number that the GM keeps secret"}`;
  return (
    <>
      <div class="columns play-sums">
        <Sum title="Bonus" parts={odds.parts} total={signed(odds.bonus)} />
        {dc !== null && (
          <Sum title={`Difficulty (${rules.difficulty})`} parts={odds.dc_parts} total={`${dc}`} base />
        )}
      </div>
      <p class="small">
        Roll {diceName(dice)} and add the bonus. The total must {goal}. {KEEP_TEXT[dice.keep]}{" "}
        {chance !== null && <b>The chance of that is {percent(chance)}.</b>}
      </p>
      {odds.notes.map((note) => (
        <p key={note} class="small toned tone-special">
          {note}
        </p>
      ))}
    </>
  );
}

function Sum({ title, parts, total, base }: { title: string; parts: Part[]; total: string; base?: boolean }) {
  return (
    <dl class="play-sum small">
      {parts.map(({ source, amount }, index) => (
        <div key={source}>
          <dt>{source}</dt>
          <dd class="figure">{base && index === 0 ? amount : signed(amount)}</dd>
        </div>
      ))}
      <div>
        <dt>{title}</dt>
        <dd class="figure">{total}</dd>
      </div>
    </dl>
  );
}
