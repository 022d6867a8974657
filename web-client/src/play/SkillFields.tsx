import { ChevronDown, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { catalogue } from "../net/loading";
import { freshId } from "../prep/ids";
import { Button, Loading, Stepper, TextField } from "../ui";
import { PROFESSION, skillName } from "./skills";

type Skills = Record<string, number>;

interface SkillFieldsProps {
  game: "chase" | "race";
  skills: Skills;
  onChange(skills: Skills): void;
}

/** The skills that a role rolls, and folded below them the rest. An empty box is a skill left off the sheet. */
export function SkillFields({ game, skills, onChange }: SkillFieldsProps) {
  const [profession, setProfession] = useState("");
  // A profession keeps its box while its number is being retyped.
  const [professions, setProfessions] = useState(
    Object.keys(skills).filter((id) => id.startsWith(PROFESSION)),
  );
  const known = catalogue();
  if (!known) return <Loading />;
  const common = known[game].skills.filter(({ roles }) => roles.length > 0).map(({ id }) => id);
  const rare = game === "race" ? [] : [...known.combat.skills.map(({ id }) => id), ...professions];
  const others = [...new Set(rare)].filter((id) => !common.includes(id));

  const field = (id: string) => (
    <Stepper
      key={id}
      label={skillName(id)}
      value={skills[id] ?? null}
      min={-99}
      max={99}
      onChange={(total) => onChange({ ...skills, [id]: total })}
      onClear={() => onChange(Object.fromEntries(Object.entries(skills).filter(([other]) => other !== id)))}
    />
  );

  function addProfession() {
    setProfessions([
      ...professions,
      freshId(PROFESSION + profession, PROFESSION, [...professions, "profession"]),
    ]);
    setProfession("");
  }

  return (
    <>
      <p class="muted small">
        Type the total that {game === "race" ? "STAT and skill level add up to" : "the sheet shows"}, for the
        few skills that will be rolled. Leave the rest empty.
      </p>
      <div class="columns play-skill-fields">{common.map(field)}</div>
      {others.length > 0 && (
        <details class="play-fold">
          <summary class="eyebrow">
            <ChevronDown size={16} aria-hidden="true" />
            More skills, for combat
          </summary>
          <div class="columns play-skill-fields">
            {others.map(field)}
            <TextField
              label="Profession"
              placeholder="Captain"
              value={profession}
              onChange={setProfession}
              maxLength={40}
            />
            <Button icon={Plus} disabled={!profession.trim()} onClick={addProfession}>
              Add profession
            </Button>
          </div>
        </details>
      )}
    </>
  );
}
