import { Clapperboard } from "lucide-preact";
import type { Appraisal, StartChase, StartRace } from "../../net/types";
import { Button, Chips, Panel, Stepper, TextField } from "../../ui";
import { DV, gameOf, type PartProps, ROUNDS } from "./setup";
import { useStock } from "./stock";

function Rounds({ setup, onChange }: PartProps<StartChase | StartRace>) {
  return (
    <Stepper
      label="Rounds"
      min={3}
      max={20}
      value={setup.rounds ?? ROUNDS}
      onChange={(rounds) => onChange({ rounds, course: setup.course?.slice(0, rounds) })}
    />
  );
}

function Challenge({
  setup,
  onChange,
  suggested,
}: PartProps<StartChase> & { suggested: number | undefined }) {
  const hint =
    suggested === setup.cr
      ? "Suits the crew’s level."
      : suggested && (
          <Button size="small" variant="quiet" onClick={() => onChange({ cr: suggested })}>
            Use the suggested CR {suggested}
          </Button>
        );
  return (
    <Stepper label="CR" min={1} max={20} hint={hint} value={setup.cr} onChange={(cr) => onChange({ cr })} />
  );
}

function Ladder({ setup, onChange }: PartProps<StartRace>) {
  const rungs = useStock("race").ladder.map(({ value, name }) => ({ value, label: name, detail: value }));
  const onDv = (dv: number) => onChange({ dv });
  return (
    <>
      <div class="columns">
        <Stepper label="DV" min={1} max={99} value={setup.dv ?? DV} onChange={onDv} />
        <Rounds setup={setup} onChange={onChange} />
      </div>
      <Chips label="The DV ladder" hideLabel options={rungs} value={setup.dv ?? DV} onPick={onDv} />
    </>
  );
}

export function ScenePanel({ setup, onChange, appraisal }: PartProps & { appraisal: Appraisal | null }) {
  return (
    <Panel class="gm-scene-panel" title="The scene" icon={Clapperboard}>
      <TextField
        label="Title"
        placeholder={`What the table will call this ${gameOf(setup)}`}
        maxLength={120}
        value={setup.title ?? ""}
        onChange={(title) => onChange({ title: title.trim() ? title : null })}
      />
      {setup.type === "start_chase" && (
        <div class="columns">
          <Challenge setup={setup} onChange={onChange} suggested={appraisal?.suggested_cr} />
          <Rounds setup={setup} onChange={onChange} />
        </div>
      )}
      {setup.type === "start_race" && <Ladder setup={setup} onChange={onChange} />}
      <TextField
        label="Private notes"
        placeholder="Only you ever see these."
        rows={2}
        maxLength={5000}
        value={setup.notes ?? ""}
        onChange={(notes) => onChange({ notes })}
      />
    </Panel>
  );
}
