import type { ComponentChildren } from "preact";
import type { Encounter } from "../../games/registry";
import { hurdleOf } from "../../games/room";
import { nameOf } from "../../games/scene";
import type { CheckView, DeclarationView, Part, SpectatorView } from "../../net/protocol";
import { Drawing } from "../../scene/art/Drawing";
import { CrewMark } from "../../scene/CrewMark";
import { crewOfMember } from "../../scene/crews";
import { KEEP_NOTES } from "../../scene/Dice";
import { Portrait } from "../../scene/Portrait";
import { signed } from "../../ui/format";
import { Name } from "../../ui/Name";
import { bonusOf, needOf, type Terms } from "./need";
import "./arena.css";

const MOST_PARTS = 5;

type Deed = Pick<DeclarationView, "by" | "name" | "card" | "target" | "note">;

/** The floor on which dice are thrown. Behind it is the obstacle, if that is what `card` takes on. */
export function Arena(props: {
  view: SpectatorView;
  card?: string;
  class: string;
  children: ComponentChildren;
}) {
  const obstacle = hurdleOf(props.view.encounter)?.card;
  return (
    <div class={`arena ${props.class}`}>
      {obstacle?.name === props.card && <Drawing card={obstacle} class="arena-picture" />}
      <div class="room-rays" />
      {props.children}
    </div>
  );
}

export function Roller({ view, deed }: { view: SpectatorView; deed: Deed }) {
  const crew = crewOfMember(view.encounter, deed.by);
  return (
    <>
      {crew && <CrewMark crew={crew} alone />}
      <Portrait view={view} id={deed.by} />
      <Name clip>{deed.name}</Name>
    </>
  );
}

export function Billing({ view, deed, lead }: { view: SpectatorView; deed: Deed; lead?: string | false }) {
  return (
    <header class="arena-billing">
      <h2>
        <Roller view={view} deed={deed} />
      </h2>
      <p class="arena-deed figure">
        {lead && `${lead} `}
        <Name>{deed.card}</Name>
        {deed.target && (
          <>
            {" → "}
            <Name>{nameOf(view, deed.target)}</Name>
          </>
        )}
      </p>
      {deed.note && (
        <q class="arena-said said" dir="auto">
          {deed.note}
        </q>
      )}
    </header>
  );
}

/** A number beside the die, over what it is made of. */
export function Flank({
  label,
  value,
  parts = [],
}: {
  label: string;
  value: string;
  parts?: readonly Part[];
}) {
  const rest = parts.length > MOST_PARTS ? parts.slice(MOST_PARTS - 1) : [];
  const others = { source: `${rest.length} more`, amount: bonusOf({ parts: rest, dc: null, chance: null }) };
  return (
    <div class="arena-flank">
      <p class="room-label">{label}</p>
      <p class="arena-number figure">{value}</p>
      <ul>
        {(rest.length > 0 ? [...parts.slice(0, MOST_PARTS - 1), others] : parts).map((part, index) => (
          <li key={index}>
            {parts.length > 1 && <b class="figure">{signed(part.amount)} </b>}
            <Name clip>{part.source}</Name>
          </li>
        ))}
      </ul>
    </div>
  );
}

interface FaceOffProps {
  encounter: Encounter;
  terms: (Terms & { dc_parts: readonly Part[] }) | undefined;
  /** Its parts are secret too. */
  masked?: boolean;
  /** The dice. */
  children: ComponentChildren;
}

/** The bonus on one side of the dice, and the difficulty on the other. */
export function FaceOff({ encounter: { dice }, terms, masked, children }: FaceOffProps) {
  if (!terms) return <div class="arena-floor">{children}</div>;
  return (
    <div class="arena-floor" style={{ "--parts": Math.max(terms.parts.length, terms.dc_parts.length) }}>
      <Flank label="Bonus" value={masked ? "?" : signed(bonusOf(terms))} parts={terms.parts} />
      {children}
      <Flank
        label={`${dice.difficulty} to ${dice.must_beat ? "beat" : "reach"}`}
        value={`${terms.dc ?? "?"}`}
        parts={terms.dc_parts.length > 1 ? terms.dc_parts : []}
      />
    </div>
  );
}

export function Need({
  encounter,
  terms,
  keep,
}: {
  encounter: Encounter;
  terms: Terms;
  keep: CheckView["keep"];
}) {
  const [first = "The numbers are secret", ...rest] = needOf(terms, encounter.dice);
  return (
    <>
      <p class="arena-need figure">{first}</p>
      <p class="arena-notes">{[...rest, KEEP_NOTES[keep]].filter(Boolean).join(" · ")}</p>
    </>
  );
}
