import { type CardFieldsProps, DifficultyFields, RoleChips, SkillChips } from "../../../prep/CheckFields";
import type { Kind, Slot } from "../../../prep/cards";
import { Fold } from "../../../prep/Fold";
import { HIT, type Preset, preset, SCORE, SCORE_TWO, status } from "../../../prep/presets";
import type { CardForms } from "../../gm";

const NEXT_ACTION = { on: { kind: "action" }, uses: 1 } as const;

const GAINS = [
  SCORE,
  SCORE_TWO,
  status("+2 to the next action", { ...NEXT_ACTION, bonus: 2 }),
  status("The next action scores 2", { ...NEXT_ACTION, scores: 2 }),
];
const COSTS = [
  HIT,
  status("−2 to the next action", { ...NEXT_ACTION, bonus: -2 }),
  status("−2 to the next check", { uses: 1, bonus: -2 }),
];
const SPENT = preset("Not usable again", { do: "bar" });

function Fields(fields: CardFieldsProps) {
  const { kind, skills } = fields.card;
  if (kind === "effect") return null;
  return (
    <>
      {(kind === "obstacle" || kind === "action") && (
        <>
          <RoleChips {...fields} />
          <Fold title="Other skills than the role's own" open={Boolean(skills?.length)}>
            <SkillChips {...fields} field="skills" label="Only these skills" />
          </Fold>
        </>
      )}
      <DifficultyFields {...fields} />
    </>
  );
}

function usual(kind: Kind) {
  if (kind === "effect") return {};
  return kind === "obstacle" ? { failure: [HIT.effect] } : { success: [SCORE.effect] };
}

/** The presets of an obstacle or an action. */
function presets(kind: Kind, slot: Slot): Preset[] {
  if (slot !== "failure" && slot !== "botch") return GAINS;
  return kind === "action" ? [...COSTS, SPENT] : COSTS;
}

export const trackCards = {
  Fields,
  usual,
  presets,
  scopes: [
    { label: "Actions", on: { kind: "action" } },
    { label: "Obstacle checks", on: { kind: "obstacle" } },
  ],
  obstacleBarred: ({ phase }) => (phase === "roles" ? null : "An obstacle comes as a round starts."),
  anySkill: "The role's own",
} satisfies Partial<CardForms>;
