import type { Card } from "../../../net/types";
import { type CardFieldsProps, DifficultyFields, RoleChips, SkillChips } from "../../../prep/CheckFields";
import { type Effect, effectsIn, type Kind, SLOTS, type Slot } from "../../../prep/cards";
import { Fold } from "../../../prep/Fold";
import { everyEffect } from "../../../prep/nested";
import { HIT, type Preset, preset, SCORE, SCORE_TWO, status } from "../../../prep/presets";
import { Toggle } from "../../../ui";
import type { CardForms } from "../../gm";
import { SPACE_EFFECTS } from "../../starship/gm/presets";

const CREW_GAINS = [
  SCORE,
  SCORE_TWO,
  preset("1 hit to the target", { do: "hit", to: "target" }),
  status("+2 for an ally", { to: "ally", bonus: 2, uses: 1, lasts: "round" }),
  status("−2 for the target next round", { to: "target", bonus: -2, lasts: "next_round" }),
  preset("Repair 1 HP", { do: "regain" }),
];
const CREW_PENALTY = status("−1 to the crew's checks", { bonus: -1, lasts: "round" });

const TACTICS = [
  HIT,
  preset("1 hit to itself", { do: "hit", to: "self" }),
  CREW_PENALTY,
  status("The crew's checks are Hard", { hard: true, lasts: "round" }),
  status("Threshold +1", { to: "self", threshold: 1, lasts: "round" }),
  preset("Repairs 1 HP", { do: "regain", to: "self" }),
];

function presets(kind: Kind, slot: Slot): Preset[] {
  if (kind === "effect") return SPACE_EFFECTS;
  if (kind === "tactic") return TACTICS;
  if (kind === "upgrade") return [];
  return slot === "failure" || slot === "botch" ? [HIT, CREW_PENALTY] : CREW_GAINS;
}

function usual(kind: Kind) {
  if (kind === "tactic") return { success: [HIT.effect] };
  return kind === "action" ? { success: [SCORE.effect], great: [SCORE_TWO.effect] } : {};
}

function aimsAt(whom: "ally" | "target", effects: Effect[]): boolean {
  return effects.some((effect) =>
    "to" in effect ? effect.to === whom : whom === "target" && effect.do === "score",
  );
}

function rolledIn(card: Card): Effect[] {
  return SLOTS.filter((slot) => slot !== "resolve").flatMap((slot) => effectsIn(card, slot));
}

function isSceneWide(effect: Effect): boolean {
  return effect.do === "track" || effect.do === "end";
}

/** An action asks for the ally or the enemy that its effects need. */
function withPicks(card: Card, slot: Slot, before: Card): Card {
  if (card.kind !== "action") return card;
  const next = { ...card };
  const effects = effectsIn(card, slot);
  const rolled = rolledIn(card);
  next.ally = aimsAt("ally", rolled) ? (card.ally ?? { state: "fresh" }) : null;
  if (aimsAt("target", rolled)) next.target ??= "required";
  else if (aimsAt("target", rolledIn(before)) && everyEffect(card).every(isSceneWide)) next.target = null;
  if (next.resolve && slot === "resolve") {
    if (aimsAt("ally", effects) && !next.ally) next.resolve.ally ??= { state: "fresh" };
    if (aimsAt("target", effects) && !next.target) next.resolve.target = true;
  }
  return next;
}

function Fields(fields: CardFieldsProps) {
  const { card, onChange } = fields;
  if (card.kind === "effect" || card.kind === "upgrade") return null;
  return (
    <>
      {card.kind === "action" && (
        <>
          <RoleChips {...fields} />
          <Fold title="Preferred skills" open={Boolean(card.preferred?.length)}>
            <SkillChips {...fields} field="preferred" label="Any other skill is Hard" />
          </Fold>
          <Toggle
            label="Aimed at an enemy"
            hint="The check is against that enemy's DC."
            checked={Boolean(card.target)}
            onChange={(aimed) => onChange({ ...card, target: aimed ? "required" : null })}
          />
        </>
      )}
      <DifficultyFields {...fields} />
      {card.kind === "tactic" && (
        <Toggle
          label="It is an attack"
          hint="It waits until the crew has acted, if enemies attack last."
          checked={card.attack ?? false}
          onChange={(attack) => onChange({ ...card, attack })}
        />
      )}
    </>
  );
}

export const combatCards: CardForms = {
  game: "combat",
  Fields,
  slots: (kind) => (kind === "tactic" ? ["success"] : ["success", "great", "failure", "resolve"]),
  usual,
  presets,
  scopes: [{ label: "Actions", on: { kind: "action" } }],
  withPicks,
  anySkill: "Any",
};
