import { useState } from "preact/hooks";
import type { BuiltCourse, Obstacle, Track } from "../../../net/types";
import { useHoldReload } from "../../../net/unfinished";
import { type Effect, effectsIn } from "../../../prep/cards";
import { Fold } from "../../../prep/Fold";
import { ImageFold } from "../../../prep/ImageFold";
import { NameField } from "../../../prep/NameField";
import { Outcome } from "../../../prep/Outcome";
import { EMBLEM_IDS, emblemOf } from "../../../scene/art/emblems";
import { Button, Dialog, Notice, Stepper, TextField, words } from "../../../ui";
import { type Approach, Approaches, problemWith, skillOf } from "./Approaches";
import { asCard, DEGREE_SLOTS, effectsOf } from "./course";

interface FieldsProps {
  obstacle: Obstacle;
  edit(edits: Partial<Obstacle>): void;
}

function Emblems({ obstacle, edit }: FieldsProps) {
  return (
    <fieldset class="chips" aria-label="Emblem">
      {EMBLEM_IDS.map((emblem) => {
        const Mark = emblemOf({ emblem });
        const picked = emblem === obstacle.emblem;
        return (
          <button
            key={emblem}
            type="button"
            class="chip"
            aria-label={words(emblem)}
            title={words(emblem)}
            aria-pressed={picked}
            onClick={() => edit({ emblem: picked ? null : emblem })}
          >
            <Mark size={18} aria-hidden="true" />
          </button>
        );
      })}
    </fieldset>
  );
}

function Degrees({ obstacle, edit, tracks }: FieldsProps & { tracks: Track[] }) {
  function wordsFor(effect: Effect): string {
    if (effect.do === "track") return `Moves ${tracks.find(({ id }) => id === effect.track)?.name}`;
    return effect.do === "end" ? "Ends the scene" : "";
  }
  return (
    <>
      <p class="muted small">
        These come on top of the Chase Points. A critical with nothing of its own does what the plain result
        does.
        {tracks.length === 0 && " To move a track, first add one under “Make it your own”."}
      </p>
      {DEGREE_SLOTS.map(([degree, slot]) => (
        <Outcome
          key={degree}
          card={asCard(obstacle)}
          slot={slot}
          title={words(degree)}
          words={(obstacle[degree] ?? []).map(wordsFor)}
          onChange={(card) => edit({ [degree]: effectsIn(card, slot) })}
        />
      ))}
    </>
  );
}

interface EditorProps {
  /** A new one has no id. */
  obstacle: Obstacle;
  built: BuiltCourse;
  tracks: Track[];
  onSave(obstacle: Obstacle): void;
  onClose(): void;
}

export function ObstacleEditor({ obstacle: first, built, tracks, onSave, onClose }: EditorProps) {
  const [obstacle, setObstacle] = useState(first);
  const [approaches, setApproaches] = useState<Approach[]>(
    Object.entries(first.checks).map(([skill, dc]) => ({ skill, dc })),
  );
  const [tried, setTried] = useState(false);
  useHoldReload(true);
  const edit = (edits: Partial<Obstacle>) => setObstacle((last) => ({ ...last, ...edits }));
  const blankRuling = effectsOf(obstacle).some((effect) => effect.do === "note" && !effect.text.trim());
  const problem =
    (!obstacle.name.trim() && "Give it a name.") ||
    (blankRuling && "Write your ruling, or remove it.") ||
    problemWith(approaches);

  function save() {
    if (problem) return setTried(true);
    onSave({ ...obstacle, checks: Object.fromEntries(approaches.map((each) => [skillOf(each), each.dc])) });
    onClose();
  }

  const footer = (
    <>
      {tried && problem && (
        <div class="prep-refusal" role="alert">
          <Notice tone="bad">{problem}</Notice>
        </div>
      )}
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" variant="primary">
        {first.id ? "Save" : "Add to the course"}
      </Button>
    </>
  );
  return (
    <Dialog
      title={first.id ? "Edit the obstacle" : "A new obstacle"}
      wide
      footer={footer}
      onSubmit={save}
      onClose={onClose}
    >
      <div class="prep-fields">
        <NameField value={obstacle.name} autofocus={!first.id} onChange={(name) => edit({ name })} />
        <Stepper
          label="Points to clear"
          min={1}
          value={obstacle.points}
          onChange={(points) => edit({ points })}
        />
      </div>
      <TextField
        label="What the crew sees"
        placeholder="A sentence or two, shown when the crew gets there."
        rows={3}
        maxLength={500}
        value={obstacle.text ?? ""}
        onChange={(text) => edit({ text })}
      />
      <Approaches approaches={approaches} built={built} onChange={setApproaches} />
      <div class="prep-folds">
        <Fold title="Emblem">
          <Emblems obstacle={obstacle} edit={edit} />
        </Fold>
        <ImageFold label="The obstacle’s picture" card={obstacle} onChange={edit} />
        <Fold title="What a roll also does" open={effectsOf(first).length > 0}>
          <Degrees obstacle={obstacle} edit={edit} tracks={tracks} />
        </Fold>
      </div>
    </Dialog>
  );
}
