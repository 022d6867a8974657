import { Check, Footprints } from "lucide-preact";
import type { PartProps } from "../../../gm/setup/setup";
import type { StartPursuit } from "../../../net/types";
import { Panel, Select, Stepper, Toggle } from "../../../ui";
import { MOST_OBSTACLES } from "./course";
import { inMode, MODES, type Mode } from "./modes";

type Props = PartProps<StartPursuit>;

const PACES = [0.5, 0.75, 1, 1.25, 1.5, 2];

function Lead({ setup, onChange, label, usual }: Props & { label: string; usual: number }) {
  return (
    <Stepper
      label={label}
      hint="In obstacles, at the start."
      min={0}
      max={MOST_OBSTACLES}
      value={setup.lead ?? usual}
      onChange={(lead) => onChange({ lead })}
    />
  );
}

function Pace({ setup: { pace = 1 }, onChange }: Props) {
  const paces = [...new Set([...PACES, pace])].sort((one, other) => one - other);
  return (
    <Select
      label="Their pace"
      hint="Obstacles a round. They never roll."
      value={pace}
      options={paces.map((value) => ({ value, label: `${value}` }))}
      onChange={(picked) => onChange({ pace: picked })}
    />
  );
}

function Numbers(part: Props) {
  const { setup, onChange } = part;
  const onGap = (gap: number | null) => onChange({ gap });
  switch (setup.mode) {
    case "run_away":
      return (
        <>
          <Lead {...part} label="Crew’s lead" usual={1} />
          <Pace {...part} />
          <Stepper
            label="Gap to escape"
            hint="This far ahead, the crew is away."
            min={1}
            value={setup.gap ?? 3}
            onChange={onGap}
          />
        </>
      );
    case "chase_down":
      return (
        <>
          <Lead {...part} label="Their lead" usual={1} />
          <Pace {...part} />
          <Stepper
            label="Gap to escape"
            hint="This far ahead, they are gone."
            placeholder="None"
            min={1}
            value={setup.gap ?? null}
            onChange={onGap}
            onClear={() => onGap(null)}
          />
        </>
      );
    case "competitive":
      return (
        <>
          <Lead {...part} label="Their lead" usual={0} />
          <Pace {...part} />
          <Toggle
            label="They move first"
            hint="As a round begins, not as it ends."
            checked={setup.foe_first ?? false}
            onChange={(foe_first) => onChange({ foe_first })}
          />
        </>
      );
    case "beat_the_clock":
      return (
        <Stepper
          label="Rounds"
          hint="Left empty, one for each obstacle."
          placeholder={`${setup.obstacles.length || ""}`}
          min={1}
          value={setup.rounds ?? null}
          onChange={(rounds) => onChange({ rounds })}
          onClear={() => onChange({ rounds: null })}
        />
      );
  }
}

export function TypePanel({ setup, onChange, partySize }: Props & { partySize: number | undefined }) {
  return (
    <Panel class="gm-setup-wide" title="The type of chase" icon={Footprints}>
      <fieldset class="pursuit-modes" aria-label="Type">
        {(Object.keys(MODES) as Mode[]).map((mode) => (
          <button
            key={mode}
            type="button"
            class="gm-card"
            aria-pressed={mode === setup.mode}
            onClick={() => mode === setup.mode || onChange(inMode(mode, setup.obstacles.length, partySize))}
          >
            <span class="gm-card-name figure">
              {mode === setup.mode && <Check size={16} aria-hidden="true" />}
              {MODES[mode].name}
            </span>{" "}
            <span class="gm-gist muted">{MODES[mode].gist}</span>
          </button>
        ))}
      </fieldset>
      <div key={setup.mode} class="pursuit-terms">
        <Numbers setup={setup} onChange={onChange} />
      </div>
    </Panel>
  );
}
