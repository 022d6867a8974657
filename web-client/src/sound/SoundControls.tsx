import { Music, Volume2, VolumeX } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { IconButton } from "../ui/Button";
import { bareKey, nameOfKey } from "../ui/keys";
import { heardVolume, type SoundSettings, setVolume, toggleSound } from "./settings";
import "./controls.css";

/** A mute, which is also the M key, a volume, and a switch for the bed. */
export function SoundControls({ settings }: { settings: SoundSettings }) {
  const volume = heardVolume(settings);
  const { music } = settings;
  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      // A slider counts as a field, but has no use for a letter.
      const sliding = event.target instanceof Element && event.target.matches("[type=range]");
      const key = sliding && !event.repeat ? nameOfKey(event) : bareKey(event);
      if (key === "M" && !document.querySelector("dialog[open]")) toggleSound(settings);
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [settings]);
  return (
    <div class="sound-controls">
      <IconButton
        icon={volume > 0 ? Volume2 : VolumeX}
        label={volume > 0 ? "Mute" : "Turn sound on"}
        aria-keyshortcuts="M"
        onClick={() => toggleSound(settings)}
      />
      <input
        type="range"
        aria-label="Volume"
        min={0}
        max={100}
        step={5}
        value={volume}
        onInput={(event) => setVolume(settings, event.currentTarget.valueAsNumber)}
      />
      <IconButton
        icon={Music}
        label="Music"
        aria-pressed={volume > 0 && music.value}
        disabled={volume === 0}
        onClick={() => {
          music.value = !music.value;
        }}
      />
    </div>
  );
}
