import { Hourglass, ThumbsDown, ThumbsUp, WandSparkles } from "lucide-preact";
import { useState } from "preact/hooks";
import { playParts, wordsOf } from "../games/play";
import type { Encounter } from "../games/registry";
import { sceneParts } from "../games/scene";
import { refusalOf, useFormSend, useTable } from "../net/context";
import { catalogue } from "../net/loading";
import type { SheetView } from "../net/types";
import { Button, Chips, Dialog, Name, Notice, TextField } from "../ui";
import { bestSkills, rollableSkills, skillName } from "./skills";

interface PitchProps {
  encounter: Encounter;
  sheet: SheetView;
}

/** The sheet's skills that this game rolls, best first. */
function skillsToSuggest({ encounter, sheet }: PitchProps): string[] {
  const game = catalogue()?.[encounter.kind];
  const rollable = game ? rollableSkills(game) : [];
  const { family } = playParts(encounter.kind).sheet;
  return bestSkills(sheet.skills)
    .map(([id]) => id)
    .filter((id) => rollable.includes(id) || (family && id.startsWith(family)));
}

/** It stays open, with what was typed, whatever happens at the table meanwhile. */
export function PitchDialog({ onClose, ...props }: PitchProps & { onClose(): void }) {
  const { encounter, sheet } = props;
  const send = useFormSend();
  const [text, setText] = useState("");
  const [skill, setSkill] = useState<string | null>(null);
  const [error, setError] = useState<string | null>(null);
  const skills = skillsToSuggest(props).map((value) => ({ value, label: skillName(value) }));

  async function pitch() {
    const answer = await send(
      { type: "pitch_stunt", character: sheet.id, text: text.trim(), skill },
      { quiet: true },
    );
    if (answer.type === "refused") setError(refusalOf(answer, "Pitch it"));
    else onClose();
  }

  const footer = (waiting: boolean) => (
    <Button type="submit" variant="primary" disabled={!text.trim()} aria-busy={waiting}>
      Pitch it
    </Button>
  );
  return (
    <Dialog title="Pitch a stunt" onClose={onClose} onSubmit={pitch} footer={footer}>
      <TextField
        label="What do you try?"
        placeholder={wordsOf(encounter.kind).stunt}
        hint={`If the ${sceneParts(encounter.kind).gmTitle.short} accepts, it becomes a move of yours for this round.`}
        error={error}
        maxLength={120}
        value={text}
        onChange={setText}
        autofocus
      />
      {skills.length > 0 && (
        <Chips
          label="Suggest a skill, if you like"
          options={skills}
          value={skill}
          onPick={(picked) => setSkill(picked === skill ? null : picked)}
        />
      )}
    </Dialog>
  );
}

export function PitchButton({
  encounter,
  by,
  onPitch,
}: {
  encounter: Encounter;
  by: string;
  onPitch(): void;
}) {
  if (encounter.pitches?.some((pitch) => pitch.by === by)) return null;
  return (
    <Button class="play-pitch" size="small" icon={WandSparkles} aria-haspopup="dialog" onClick={onPitch}>
      Pitch a stunt
    </Button>
  );
}

/** How a character's pitch stands. An accepted one that waits for its roll speaks for itself. */
export function PitchNews({ encounter, by }: { encounter: Encounter; by: string }) {
  const table = useTable();
  const gm = sceneParts(encounter.kind).gmTitle.short;
  const pitch = encounter.pitches?.find((each) => each.by === by);
  if (pitch) {
    return (
      <div class="play-pitched tone-special">
        <Hourglass size={18} aria-hidden="true" />
        <p class="grow">
          <span class="eyebrow toned">Waiting for the {gm}</span> <Name clip>{pitch.text}</Name>
        </p>
        <Button
          size="small"
          variant="quiet"
          onClick={() => table.send({ type: "drop_pitch", character: by })}
        >
          Withdraw
        </Button>
      </div>
    );
  }
  const member = encounter.crew.find(({ id }) => id === by);
  if (!member?.stunt || encounter.declarations.some((declared) => declared.by === by)) return null;
  return member.stunt === "accepted" ? (
    <Notice tone="good" icon={ThumbsUp}>
      The {gm} accepted your stunt. It is among your moves this round.
    </Notice>
  ) : (
    <Notice tone="warn" icon={ThumbsDown}>
      The {gm} turned your stunt down.
    </Notice>
  );
}
