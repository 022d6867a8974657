import { useState } from "preact/hooks";
import { useTable, useView } from "../net/context";
import type { Card } from "../net/types";
import { skillName } from "../play/skills";
import { Chips, Select, TextField, Toggle } from "../ui";
import { type CardFieldsProps, DifficultyFields, RoleChips } from "./CheckFields";
import { effectsIn, type Game, type Kind, type Slot, slotName, withEffects } from "./cards";
import { NameField } from "./NameField";
import { blankCard, presetIn, presetsFor } from "./presets";
import { SaveDialog } from "./SaveDialog";
import { useVocabulary } from "./vocabulary";

const KINDS = {
  obstacle: { label: "An obstacle", verb: "Present it", example: "Collapsing gantry" },
  action: { label: "A stunt", verb: "Offer it to the crew", example: "Slingshot round the moon" },
};
type Improvised = keyof typeof KINDS;

function startingCard(game: Game, kind: Kind): Card {
  return { ...blankCard(game, kind), great: null };
}

/** A card for this round, from a name and a few taps. */
export function Improvise({ onClose }: { onClose(): void }) {
  const table = useTable();
  const { encounter } = useView();
  const game = encounter?.kind ?? "chase";
  const early = game !== "combat" && encounter?.phase === "roles";
  const [card, setCard] = useState(() => startingCard(game, early ? "obstacle" : "action"));
  const [ruling, setRuling] = useState("");
  const [keep, setKeep] = useState(false);
  const { skills, newId } = useVocabulary(game);
  const kind = card.kind as Improvised;
  const fields = { card, onChange: setCard };

  const main: Slot = kind === "obstacle" ? "failure" : "success";
  const noted = ruling.trim()
    ? withEffects(card, main, [...effectsIn(card, main), { do: "note", text: ruling.trim() }])
    : card;
  const finished = { ...noted, id: newId(card.name), name: card.name.trim() };

  const kinds = [
    {
      value: "obstacle" as const,
      label: KINDS.obstacle.label,
      barred: early ? null : "An obstacle comes as a round starts.",
    },
    { value: "action" as const, label: KINDS.action.label },
  ];
  const anySkill = { value: "", label: game === "combat" ? "Any" : "The role's own" };

  return (
    <SaveDialog
      title="Improvise"
      verb={KINDS[kind].verb}
      wide
      // The seq keeps it apart from whatever else is improvised in this scene.
      command={() => ({ type: "improvise", card: { ...finished, id: `improvised_${table.seq.value}` } })}
      onSaved={() => keep && table.send({ type: "save_content", cards: [finished] })}
      onClose={onClose}
    >
      <div class="prep-improvise-head">
        <NameField
          value={card.name}
          placeholder={KINDS[kind].example}
          autofocus
          onChange={(name) => setCard({ ...card, name })}
        />
        {game !== "combat" && (
          <Chips<Improvised>
            label="It is"
            options={kinds}
            value={kind}
            onPick={(picked) => setCard({ ...startingCard(game, picked), name: card.name })}
          />
        )}
      </div>
      <RoleChips {...fields} />
      <div class="prep-improvise-head">
        <Select
          label="Skill"
          value={card.skills?.[0] ?? ""}
          options={[anySkill, ...skills.map((id) => ({ value: id, label: skillName(id) }))]}
          onChange={(skill) => setCard({ ...card, skills: skill ? [skill] : [] })}
        />
        <DifficultyFields {...fields} usual={card.target ? null : encounter?.dc} />
      </div>
      <OutcomeChips {...fields} slot={main} />
      {kind === "action" && <OutcomeChips {...fields} slot="failure" />}
      <div class="prep-improvise-head">
        <TextField
          label={`${slotName(card, main)}, also`}
          placeholder="A ruling in your own words, if you like"
          maxLength={500}
          value={ruling}
          onChange={setRuling}
        />
        <Toggle label="Keep it in my library" checked={keep} onChange={setKeep} />
      </div>
    </SaveDialog>
  );
}

function OutcomeChips({ card, slot, onChange }: CardFieldsProps & { slot: Slot }) {
  // An improvised card is gone after this round, so there is nothing to bar.
  const presets = presetsFor(card, slot).filter(({ effect }) => effect.do !== "bar");
  function pick(label: string) {
    const effects = presets.filter((preset) => preset.label === label).map(({ effect }) => effect);
    onChange(withEffects({ ...card, target: null }, slot, effects));
  }
  return (
    <Chips
      label={slotName(card, slot)}
      options={[...presets.map(({ label }) => ({ value: label, label })), { value: "", label: "Nothing" }]}
      value={presetIn(card, slot)?.label ?? ""}
      onPick={pick}
    />
  );
}
