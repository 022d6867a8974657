import { useEffect } from "preact/hooks";
import { stored } from "../net/stored";

export const soundOn = stored("sound", false);

let audio: AudioContext | undefined;

/** Browsers let a page make sound only after a gesture, and phones suspend it again when they sleep. */
function unlock(): void {
  if (!soundOn.value) return;
  audio ??= new AudioContext();
  void audio.resume();
}

function chime(): void {
  if (!soundOn.value || !audio) return;
  for (const [index, frequency] of [660, 990].entries()) {
    const start = audio.currentTime + index * 0.13;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + 0.4);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.4);
  }
  navigator.vibrate?.([80, 60, 80]);
}

export function setSound(on: boolean): void {
  soundOn.value = on;
  unlock();
  chime();
}

/** Chimes, and marks the tab's title, whenever `move` names a new move of this player's. */
export function useCue(move: string | null): void {
  useEffect(() => {
    addEventListener("click", unlock);
    return () => removeEventListener("click", unlock);
  }, []);

  useEffect(() => {
    if (move === null) return;
    const mark = "▶ Your move · ";
    chime();
    document.title = mark + document.title;
    return () => {
      document.title = document.title.replace(mark, "");
    };
  }, [move]);
}
