import { Chips, Stepper, Toggle } from "../ui";
import { CHOICES, type Options } from "./options";

const NAMES: Record<Options["sound"], string> = {
  off: "Silent",
  on: "Effects and music",
  effects: "Effects only",
};

interface Props {
  look: Options;
  set<Name extends keyof Options>(name: Name): (value: Options[Name]) => void;
  listening: boolean;
  onListen(listening: boolean): void;
}

export function SoundOptions({ look, set, listening, onListen }: Props) {
  return (
    <>
      <Chips
        label="Sound"
        options={CHOICES.sound.map((value) => ({ value, label: NAMES[value] }))}
        value={look.sound}
        onPick={set("sound")}
      />
      {look.sound !== "off" && (
        <div class="columns">
          <Stepper
            label="Volume, %"
            hint="Give sound to one source only."
            min={0}
            max={100}
            value={look.volume}
            onChange={set("volume")}
          />
          <Toggle label="Listen to the preview" checked={listening} onChange={onListen} />
        </div>
      )}
    </>
  );
}
