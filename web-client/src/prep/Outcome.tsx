import { X } from "lucide-preact";
import { cardForms, gmParts } from "../games/gm";
import { replaced } from "../gm/lists";
import type { Card, Grant } from "../net/types";
import { skillName } from "../play/skills";
import { IconButton, Select, Stepper, TextField } from "../ui";
import type { CardFieldsProps } from "./CheckFields";
import { type Effect, effectsIn, type Match, type Slot, slotName, withEffects } from "./cards";
import { HIT_TARGET } from "./presets";
import { EndSceneFields, MoveTrackFields, scenePresets } from "./TrackEffects";
import { useVocabulary } from "./vocabulary";

const MOST_EFFECTS = 8;
const HIT_DICE = [
  { value: null, label: "Usual damage" },
  ...Array.from({ length: 10 }, (_, index) => ({ value: index + 1, label: `${index + 1}d6 damage` })),
];
const TONES: Partial<Record<Slot, string>> = {
  failure: "bad",
  botch: "bad",
  effects: "accent",
  resolve: "special",
};

interface OutcomeProps extends CardFieldsProps {
  slot: Slot;
  words: string[];
  /** In place of the slot's name. */
  title?: string;
}

/** One outcome of a card: its effects, each in the server's `words`, and presets that add one. */
export function Outcome({ card, slot, words, title, onChange }: OutcomeProps) {
  const effects = effectsIn(card, slot);
  const set = (changed: Effect[]) => onChange(withEffects(card, slot, changed));
  const { tracks } = useVocabulary(card.game);
  const presets = [
    ...(gmParts(card.game).cards?.presets(card.kind, slot) ?? []),
    ...(card.target === "crew" ? [HIT_TARGET] : []),
    ...scenePresets(card, slot, tracks),
    { label: "Your own ruling", effect: { do: "note", text: "" } as const },
  ];
  const tone = card.kind === "tactic" ? "bad" : (TONES[slot] ?? "good");
  return (
    <fieldset class={`prep-outcome stack tone-${tone}`}>
      <legend class="eyebrow toned">{title ?? slotName(card, slot)}</legend>
      {effects.map((effect, index) => (
        <div key={index} class="prep-effect row">
          <EffectFields
            card={card}
            effect={effect}
            words={words[index] ?? "…"}
            onChange={(changed) => set(replaced(effects, index, changed))}
          />
          <IconButton
            icon={X}
            label={`Remove: ${words[index] || "this ruling"}`}
            onClick={() => set(effects.filter((_, at) => at !== index))}
          />
        </div>
      ))}
      <div class="row tight">
        <span class="prep-add muted small">Add</span>
        {presets.map(({ label, effect }, index) => (
          <button
            key={index}
            type="button"
            class="chip prep-preset"
            disabled={effects.length >= MOST_EFFECTS}
            onClick={() => set([...effects, effect])}
          >
            {label}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

interface EffectProps {
  card: Card;
  effect: Effect;
  words: string;
  onChange(effect: Effect): void;
}

function EffectFields({ card, effect, words, onChange }: EffectProps) {
  if (effect.do === "note") {
    return (
      <div class="grow">
        <TextField
          label="Your ruling"
          hideLabel
          placeholder="What happens, for you to apply at the table"
          required
          maxLength={500}
          value={effect.text}
          onChange={(text) => onChange({ ...effect, text })}
        />
      </div>
    );
  }
  // Another crew takes one usual hit, so there is nothing to set.
  if (card.target === "crew" && effect.do === "hit" && effect.to === "target")
    return <p class="prep-effect-words">{words}</p>;
  const counted = effect.do === "score" || effect.do === "regain" || (effect.do === "hit" && !effect.percent);
  return (
    <>
      <p class="prep-effect-words">{words}</p>
      {counted && (
        <Stepper
          label="How many"
          hideLabel
          value={effect.amount ?? 1}
          min={1}
          max={10}
          onChange={(amount) => onChange({ ...effect, amount })}
        />
      )}
      {effect.do === "hit" && cardForms(card.game).hitDice && (
        <div class="prep-scope">
          <Select<number | null>
            label="Damage for each hit"
            hideLabel
            value={effect.dice ?? null}
            options={HIT_DICE}
            onChange={(dice) => onChange({ ...effect, dice })}
          />
        </div>
      )}
      {effect.do === "track" && <MoveTrackFields card={card} move={effect} onChange={onChange} />}
      {effect.do === "end" && <EndSceneFields end={effect} onChange={onChange} />}
      {effect.do === "grant" && <GrantFields card={card} grant={effect} onChange={onChange} />}
    </>
  );
}

/** The same text for a match with and without its defaults written out. */
function signature(match: Match = {}): string {
  const set = Object.entries(match).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value));
  return JSON.stringify(set.sort());
}

function GrantFields({ card, grant, onChange }: { card: Card; grant: Grant; onChange(grant: Grant): void }) {
  const { roles, skills, actions } = useVocabulary(card.game);
  const scopes: { label: string; on: Match }[] = [
    { label: "Any check", on: {} },
    ...cardForms(card.game).scopes,
    ...roles.map(({ id, name }) => ({ label: `Role: ${name}`, on: { roles: [id] } })),
    ...skills.map((id) => ({ label: `Skill: ${skillName(id)}`, on: { skills: [id] } })),
    ...actions.map(({ id, name }) => ({ label: `Action: ${name}`, on: { cards: [id] } })),
  ];
  const current = scopes.find(({ on }) => signature(on) === signature(grant.on));
  const field = (["bonus", "dc", "threshold"] as const).find((name) => grant[name]);

  // Zero would leave a status that does nothing, so a step from 1 goes on to −1.
  function resize(name: NonNullable<typeof field>, amount: number) {
    // A status's own wording would no longer be true.
    onChange({ ...grant, text: "", [name]: amount || -Math.sign(grant[name] ?? 1) });
  }

  return (
    <>
      {(grant.to ?? "crew") === "crew" && (field || grant.hard || grant.trigger) && (
        <div class="prep-scope">
          <Select
            label="Applies to"
            hideLabel
            value={current ? signature(current.on) : ""}
            options={[
              ...(current ? [] : [{ value: "", label: "As written" }]),
              ...scopes.map(({ label, on }) => ({ value: signature(on), label })),
            ]}
            onChange={(picked) =>
              onChange({
                ...grant,
                text: "",
                on: scopes.find(({ on }) => signature(on) === picked)?.on ?? grant.on,
              })
            }
          />
        </div>
      )}
      {field && (
        <Stepper
          label="By how much"
          hideLabel
          value={grant[field] ?? 0}
          max={99}
          onChange={(amount) => resize(field, amount)}
        />
      )}
    </>
  );
}
