import { Plus } from "lucide-preact";
import { setupParts } from "../../../games/setup";
import type { Story } from "../../../net/types";
import { PictureField } from "../../../pictures/PictureField";
import { Button, count, Select, TextField } from "../../../ui";
import { replaced } from "../../lists";
import type { PartProps } from "../setup";
import { PassageFields } from "./PassageFields";
import { useRowKeys } from "./rowKeys";

const MOST_ROUND_PASSAGES = 20;
const MOST_HANDOUTS = 12;

interface StoryProps {
  story: Story;
  edit(edits: Story): void;
}

/** `last` is the scene's last round, if it has one. */
function RoundPassages({ story: { rounds = [] }, edit, last }: StoryProps & { last?: number }) {
  const keys = useRowKeys();
  const free = Array.from({ length: last ?? MOST_ROUND_PASSAGES }, (_, index) => index + 1).filter((round) =>
    rounds.every((passage) => passage.round !== round),
  );
  const next = free.find((round) => round > (rounds.at(-1)?.round ?? 0)) ?? free[0];
  return (
    <>
      {rounds.map((passage, index) => {
        const change = (edits: Partial<typeof passage>) =>
          edit({ rounds: replaced(rounds, index, { ...passage, ...edits }) });
        const choices = [...free, passage.round].sort((one, other) => one - other);
        const head = (
          <Select
            label="Which round"
            hideLabel
            value={passage.round}
            options={choices.map((round) => ({ value: round, label: `As round ${round} begins` }))}
            error={last && passage.round > last ? `The scene has only ${count(last, "round")}.` : null}
            onChange={(round) => change({ round })}
          />
        );
        return (
          <PassageFields
            key={keys.at(index)}
            name={`Round ${passage.round}`}
            head={head}
            passage={passage}
            placeholder="What changes as this round begins."
            onChange={change}
            onRemove={() => {
              keys.drop(index);
              edit({ rounds: rounds.filter((other) => other !== passage) });
            }}
          />
        );
      })}
      <div class="row">
        <Button
          size="small"
          icon={Plus}
          disabled={!next || rounds.length >= MOST_ROUND_PASSAGES}
          onClick={() => next && edit({ rounds: [...rounds, { round: next }] })}
        >
          A passage for a round
        </Button>
        <p class="muted small">The table sees it when that round comes.</p>
      </div>
    </>
  );
}

function Handouts({ story: { handouts = [] }, edit }: StoryProps) {
  const keys = useRowKeys();
  return (
    <>
      {handouts.map((passage, index) => (
        <PassageFields
          key={keys.at(index)}
          name={`Handout ${index + 1}`}
          passage={passage}
          placeholder="A message, a log entry, a clue."
          onChange={(edits) => edit({ handouts: replaced(handouts, index, { ...passage, ...edits }) })}
          onRemove={() => {
            keys.drop(index);
            edit({ handouts: handouts.filter((other) => other !== passage) });
          }}
        />
      ))}
      <div class="row">
        <Button
          size="small"
          icon={Plus}
          disabled={handouts.length >= MOST_HANDOUTS}
          onClick={() => edit({ handouts: [...handouts, {}] })}
        >
          A handout
        </Button>
        <p class="muted small">The table sees it only if you show it.</p>
      </div>
    </>
  );
}

export function StoryFields({ setup, onChange }: PartProps) {
  const story = setup.story ?? {};
  const edit = (edits: Story) => onChange({ story: { ...story, ...edits } });
  return (
    <>
      <div class="gm-story-top">
        <TextField
          label="Stakes"
          placeholder="What the crew stands to win or lose, in a sentence."
          hint="They stay on every screen."
          rows={2}
          maxLength={500}
          value={story.stakes ?? ""}
          onChange={(stakes) => edit({ stakes })}
        />
        <PictureField label="Backdrop" value={story.backdrop} onChange={(backdrop) => edit({ backdrop })} />
      </div>
      <PassageFields
        name="The opening"
        passage={story.opening ?? {}}
        placeholder="What the crew sees and hears as the scene begins."
        onChange={(edits) => edit({ opening: { ...story.opening, ...edits } })}
      />
      <RoundPassages story={story} edit={edit} last={setupParts(setup).lastRound?.(setup)} />
      <Handouts story={story} edit={edit} />
    </>
  );
}
