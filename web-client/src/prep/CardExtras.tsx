import { Plus, X } from "lucide-preact";
import { replaced } from "../gm/lists";
import { skillName } from "../play/skills";
import { Button, IconButton, Select, Stepper } from "../ui";
import type { CardFieldsProps } from "./CheckFields";
import { Fold } from "./Fold";
import { ImageFold } from "./ImageFold";
import { trackChoices } from "./TrackEffects";
import { useVocabulary } from "./vocabulary";

const MOST_SKILL_DCS = 20;
const FIRST_DC = 15;

function SkillDcs({ card, onChange }: CardFieldsProps) {
  const { skills, difficulty = "DC" } = useVocabulary(card.game);
  const rows = card.skill_dcs ?? [];
  const set = (skill_dcs: typeof rows) => onChange({ ...card, skill_dcs });
  const free = (card.skills?.length ? card.skills : skills).filter((id) =>
    rows.every(({ skill }) => skill !== id),
  );
  const [next] = free;
  return (
    <Fold title={`A ${difficulty} for each skill`} open={rows.length > 0}>
      {rows.map((row, index) => (
        <div key={index} class="prep-effect row">
          <div class="grow">
            <Select
              label={`Skill ${index + 1}`}
              hideLabel
              value={row.skill}
              options={[row.skill, ...free].map((id) => ({ value: id, label: skillName(id) }))}
              onChange={(skill) => set(replaced(rows, index, { ...row, skill }))}
            />
          </div>
          <Stepper
            label={`${difficulty} with ${skillName(row.skill)}`}
            hideLabel
            min={1}
            max={99}
            value={row.dc}
            onChange={(dc) => set(replaced(rows, index, { ...row, dc }))}
          />
          <IconButton
            icon={X}
            label={`Remove the ${difficulty} for ${skillName(row.skill)}`}
            onClick={() => set(rows.filter((other) => other !== row))}
          />
        </div>
      ))}
      <div class="row">
        <Button
          size="small"
          icon={Plus}
          disabled={!next || rows.length >= MOST_SKILL_DCS}
          onClick={() => next && set([...rows, { skill: next, dc: rows.at(-1)?.dc ?? card.dc ?? FIRST_DC }])}
        >
          Add a skill
        </Button>
        <p class="muted small grow">Any other skill has the card’s own difficulty.</p>
      </div>
    </Fold>
  );
}

function Needs({ card, onChange }: CardFieldsProps) {
  const { tracks } = useVocabulary(card.game);
  const { needs } = card;
  if (tracks.length === 0 && !needs) return null;
  const goalOf = (id: string) => tracks.find((track) => track.id === id)?.goal ?? 1;
  return (
    <Fold title="Barred until a track is high enough" open={Boolean(needs)}>
      <div class="prep-fields">
        <Select<string | null>
          label="Needs"
          value={needs?.track ?? null}
          options={[{ value: null, label: "Nothing" }, ...trackChoices(tracks, needs?.track)]}
          onChange={(track) =>
            onChange({ ...card, needs: track ? { track, at_least: goalOf(track) } : null })
          }
        />
        {needs && (
          <Stepper
            label="At least"
            min={1}
            value={needs.at_least}
            onChange={(at_least) => onChange({ ...card, needs: { ...needs, at_least } })}
          />
        )}
      </div>
    </Fold>
  );
}

/** What few cards have, each folded away until it is used. */
export function CardExtras(fields: CardFieldsProps) {
  const { card, onChange } = fields;
  return (
    <div class="prep-folds">
      {(card.kind === "action" || card.kind === "obstacle") && <SkillDcs {...fields} />}
      {(card.kind === "action" || card.needs) && <Needs {...fields} />}
      <ImageFold
        label="The card’s picture"
        card={card}
        onChange={(change) => onChange({ ...card, ...change })}
      />
    </div>
  );
}
