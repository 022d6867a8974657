import { Plus } from "lucide-preact";
import { setupParts } from "../../../games/setup";
import type { Ending, Story } from "../../../net/types";
import { Button, Name, Select, Stepper } from "../../../ui";
import { replaced } from "../../lists";
import { useGm } from "../../table";
import type { Draft } from "../draft";
import { setupTitle } from "../setup";
import { PassageFields } from "./PassageFields";
import { useRowKeys } from "./rowKeys";
import { isFor } from "./story";

const MOST_ENDINGS = 12;
const MOST = { percent: 100, wrecked: 5, xp: 9_999_999 };

interface NextSceneProps {
  label: string;
  /** What no choice means. */
  none: string;
  value: string | null | undefined;
  onChange(next: string | null): void;
}

function NextScene({ label, none, value, onChange }: NextSceneProps) {
  const { scenes } = useGm().view.library;
  if (scenes.length === 0) return null;
  const options = scenes.map(({ id, setup, adventure }) => ({
    value: id,
    label: adventure ? `${setupTitle(setup)} (${adventure})` : setupTitle(setup),
  }));
  return (
    <div class="prep-name">
      <Select<string | null>
        label={label}
        value={value ?? null}
        options={[{ value: null, label: none }, ...options]}
        onChange={onChange}
      />
    </div>
  );
}

export function Endings({ draft: { setup, change, occasions } }: { draft: Draft }) {
  const { scenes } = useGm().view.library;
  const keys = useRowKeys();
  const story = setup.story ?? {};
  const { endings = [] } = story;
  const { costs } = setupParts(setup).endings;
  const edit = (edits: Story) => change({ story: { ...story, ...edits } });
  const free = occasions.filter((occasion) => !endings.some((ending) => isFor(ending, occasion)));

  function fieldsOf(ending: Ending, index: number) {
    const set = (edits: Partial<Ending>) =>
      edit({ endings: replaced(endings, index, { ...ending, ...edits }) });
    const current = occasions.find((occasion) => isFor(ending, occasion));
    const choices = occasions.filter((occasion) => occasion === current || free.includes(occasion));
    const head = (
      <Select<string | null>
        label="When"
        hideLabel
        value={current ? `${choices.indexOf(current)}` : null}
        options={[
          ...(current ? [] : [{ value: null, label: "Choose when…" }]),
          ...choices.map(({ label }, at) => ({ value: `${at}`, label })),
        ]}
        error={current ? null : "Nothing ends the scene this way now. Choose another way, or delete this."}
        onChange={(at) => {
          const picked = at === null ? undefined : choices[Number(at)];
          if (picked) set({ when: picked.when, by: picked.by ?? null });
        }}
      />
    );
    return (
      <PassageFields
        key={keys.at(index)}
        name={current?.label ?? "An ending that cannot happen"}
        head={head}
        passage={ending}
        placeholder="What it means for the crew. Failure need not be destruction."
        onChange={set}
        onRemove={() => {
          keys.drop(index);
          edit({ endings: endings.filter((other) => other !== ending) });
        }}
      >
        <div class="prep-fields">
          {costs.map(({ field, label }) => (
            <Stepper
              key={field}
              label={label}
              placeholder="Usual"
              min={0}
              max={MOST[field]}
              value={ending[field] ?? null}
              onChange={(value) => set({ [field]: value })}
              onClear={() => set({ [field]: null })}
            />
          ))}
          <NextScene
            label="Then"
            none="As for any ending"
            value={ending.next}
            onChange={(next) => set({ next })}
          />
        </div>
      </PassageFields>
    );
  }

  return (
    <>
      <p class="muted small">
        Say what an outcome means and costs. The table sees only the ending that it reaches, and an outcome
        without one plays as usual.
      </p>
      {endings.map(fieldsOf)}
      {free.length > 0 && (
        <fieldset class="row tight" aria-label="Add an ending" disabled={endings.length >= MOST_ENDINGS}>
          {free.map(({ when, by, label }) => (
            <Button
              key={`${when} ${by}`}
              size="small"
              icon={Plus}
              onClick={() => edit({ endings: [...endings, { when, by }] })}
            >
              <Name>{label}</Name>
            </Button>
          ))}
        </fieldset>
      )}
      <NextScene
        label="The scene that follows"
        none="None"
        value={story.next}
        onChange={(next) => edit({ next })}
      />
      {scenes.length === 0 && (
        <p class="muted small">Once you have saved another scene for later, an ending can lead to it.</p>
      )}
    </>
  );
}
