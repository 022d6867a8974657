import { toggled } from "../gm/lists";
import type { Card } from "../net/types";
import { skillName } from "../play/skills";
import { Chips, Stepper } from "../ui";
import { rolls, withCheck } from "./cards";
import { useVocabulary } from "./vocabulary";

export interface CardFieldsProps {
  card: Card;
  onChange(card: Card): void;
}

const CHECKS = [
  { value: "average", label: "Average" },
  { value: "hard", label: "Hard" },
  { value: "none", label: "No roll" },
] as const;

export function RoleChips({ card, onChange }: CardFieldsProps) {
  const chosen = card.roles ?? [];
  const roles = useVocabulary(card.game).roles.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <Chips<string>
      label="Who may try"
      options={[{ value: "", label: "Anyone" }, ...roles]}
      value={chosen.length > 0 ? chosen : ""}
      onPick={(role) => onChange({ ...card, roles: role ? toggled(chosen, role) : [] })}
    />
  );
}

export function SkillChips(props: CardFieldsProps & { label: string; field: "skills" | "preferred" }) {
  const { card, field, label, onChange } = props;
  const chosen = card[field] ?? [];
  const skills = new Set([...useVocabulary(card.game).skills, ...chosen]);
  return (
    <Chips<string>
      label={label}
      options={[...skills].map((id) => ({ value: id, label: skillName(id) }))}
      value={chosen}
      onPick={(skill) => onChange({ ...card, [field]: toggled(chosen, skill) })}
    />
  );
}

/** Average or Hard, or a number of the GM's own. `usual` is the scene's Average, if one is running. */
export function DifficultyFields({ card, usual, onChange }: CardFieldsProps & { usual?: number | null }) {
  const { difficulty = "number" } = useVocabulary(card.game);
  const fixed = card.dc != null;
  return (
    <div class="prep-difficulty row">
      <Chips
        label="Difficulty"
        options={CHECKS.filter(({ value }) => value !== "none" || card.kind === "tactic")}
        value={fixed && card.check !== "hard" ? null : (card.check ?? "average")}
        onPick={(check) => onChange({ ...withCheck(card, check), dc: null })}
      />
      {rolls(card) && (
        <Stepper
          label={`Or a fixed ${difficulty}`}
          value={card.dc ?? null}
          placeholder={String((card.check !== "hard" && usual) || "–")}
          min={1}
          max={99}
          onChange={(dc) => onChange({ ...card, dc, check: "average" })}
          onClear={() => onChange({ ...card, dc: null })}
        />
      )}
    </div>
  );
}
