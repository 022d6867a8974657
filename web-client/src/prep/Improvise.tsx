import { useState } from "preact/hooks";
import { type CardForms, cardForms } from "../games/gm";
import type { Encounter } from "../games/registry";
import { useTable } from "../net/context";
import type { Card } from "../net/types";
import { skillName } from "../play/skills";
import { Chips, Select, TextField, Toggle } from "../ui";
import { DifficultyFields, RoleChips } from "./CheckFields";
import { blankCard, type Effect, effectsIn, type Slot, slotName, withEffects } from "./cards";
import { NameField } from "./NameField";
import { SaveDialog } from "./SaveDialog";
import { useVocabulary } from "./vocabulary";

const KINDS = {
  obstacle: { label: "An obstacle", verb: "Present it", example: "Collapsing gantry" },
  action: { label: "A stunt", verb: "Offer it to the crew", example: "Slingshot round the moon" },
};
type Improvised = keyof typeof KINDS;

const OUTCOMES: Record<Improvised, Slot[]> = { obstacle: ["failure"], action: ["success", "failure"] };
type Outcomes = Partial<Record<Slot, Effect[]>>;

/** Her fields with the outcomes that she picked, and for the others what is usual for that kind of card. */
function withOutcomes(fields: Card, picked: Outcomes): Card {
  const usual = blankCard(fields.game, fields.kind);
  return OUTCOMES[fields.kind as Improvised].reduce(
    (card, slot) => withEffects(card, slot, picked[slot] ?? effectsIn(usual, slot)),
    fields,
  );
}

/** A card for this round, from a name and a few taps. */
export function Improvise({
  encounter,
  forms,
  onClose,
}: {
  encounter: Encounter;
  forms: CardForms;
  onClose(): void;
}) {
  const table = useTable();
  const { game } = forms;
  const barred = forms.obstacleBarred?.(encounter);
  const [typed, setTyped] = useState<Card>({
    id: "draft",
    name: "",
    game,
    kind: barred === null ? "obstacle" : "action",
  });
  const [picked, setPicked] = useState<Outcomes>({});
  const [ruling, setRuling] = useState<{ text: string; slot: Slot } | null>(null);
  const [keep, setKeep] = useState(false);
  const { skills, newId } = useVocabulary(game);
  const kind = typed.kind as Improvised;
  const fields = { card: typed, onChange: setTyped };
  const card = withOutcomes(typed, picked);

  // A ruling stays with the outcome that it was written for.
  const ruled = ruling?.slot ?? (kind === "obstacle" ? "failure" : "success");
  const text = ruling?.text.trim();
  const noted = text ? withEffects(card, ruled, [...effectsIn(card, ruled), { do: "note", text }]) : card;
  const finished = { ...noted, id: newId(card.name), name: card.name.trim() };

  const kinds = [
    {
      value: "obstacle" as const,
      label: KINDS.obstacle.label,
      barred,
    },
    { value: "action" as const, label: KINDS.action.label },
  ];
  const anySkill = { value: "", label: forms.anySkill };

  return (
    <SaveDialog
      title="Improvise"
      verb={KINDS[kind].verb}
      wide
      // The seq keeps it apart from whatever else is improvised in this scene.
      commands={() => [{ type: "improvise", card: { ...finished, id: `improvised_${table.seq.value}` } }]}
      onSaved={() => keep && table.send({ type: "save_content", cards: [finished] })}
      onClose={onClose}
    >
      <div class="prep-improvise-head">
        <NameField
          value={card.name}
          placeholder={KINDS[kind].example}
          autofocus
          onChange={(name) => setTyped({ ...typed, name })}
        />
        {barred !== undefined && (
          <Chips<Improvised>
            label="It is"
            options={kinds}
            value={kind}
            onPick={(other) => setTyped({ ...typed, kind: other })}
          />
        )}
      </div>
      <RoleChips {...fields} />
      <div class="prep-improvise-head">
        <Select
          label="Skill"
          value={card.skills?.[0] ?? ""}
          options={[anySkill, ...skills.map((id) => ({ value: id, label: skillName(id) }))]}
          onChange={(skill) => setTyped({ ...typed, skills: skill ? [skill] : [] })}
        />
        <DifficultyFields {...fields} usual={card.target ? null : encounter.dc} />
      </div>
      {OUTCOMES[kind].map((slot) => (
        <OutcomeChips
          key={slot}
          card={card}
          slot={slot}
          onPick={(effects) => setPicked({ ...picked, [slot]: effects })}
        />
      ))}
      <div class="prep-improvise-head">
        <TextField
          label={`${slotName(card, ruled)}, also`}
          placeholder="A ruling in your own words, if you like"
          maxLength={500}
          value={ruling?.text ?? ""}
          onChange={(text) => setRuling(text ? { text, slot: ruled } : null)}
        />
        <Toggle label="Keep it in my library" checked={keep} onChange={setKeep} />
      </div>
    </SaveDialog>
  );
}

function OutcomeChips({ card, slot, onPick }: { card: Card; slot: Slot; onPick(effects: Effect[]): void }) {
  // An improvised card is gone after this round, so there is nothing to bar.
  const presets = cardForms(card.game)
    .presets(card.kind, slot)
    .filter(({ effect }) => effect.do !== "bar");
  return (
    <Chips<Effect | null>
      label={slotName(card, slot)}
      options={[
        ...presets.map(({ label, effect }) => ({ value: effect, label })),
        { value: null, label: "Nothing" },
      ]}
      value={effectsIn(card, slot)[0] ?? null}
      onPick={(effect) => onPick(effect ? [effect] : [])}
    />
  );
}
