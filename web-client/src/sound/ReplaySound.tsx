import { useRef } from "preact/hooks";
import type { Playback } from "../replay/playback";
import { SoundControls } from "./SoundControls";
import { SoundPrompt } from "./SoundPrompt";
import { heardVolume, rememberedSound } from "./settings";
import { Speaker, useBed, useVolume } from "./speaker";
import { bedOf } from "./tension";
import { useReelSound } from "./useReelSound";

const SETTINGS = rememberedSound("replay", false);
const speaker = new Speaker();

export function ReplaySound({ playback: { shots, shot, playing, speed } }: { playback: Playback }) {
  // Until Play is pressed there is nothing to hear, and no reason to ask for a click.
  const begun = useRef(false);
  begun.current ||= playing;
  useVolume(speaker, begun.current ? heardVolume(SETTINGS) : 0);
  // A replay stops by itself on its last shot, whose fanfare has only just begun.
  const playedOut = useRef(false);
  playedOut.current = shot === shots.at(-1) && (playing || playedOut.current);
  useReelSound(speaker, playing || playedOut.current ? shot : null, speed);
  useBed(speaker, playing && SETTINGS.music.value ? bedOf(shot.view.encounter) : null);
  return (
    <>
      <SoundControls settings={SETTINGS} />
      <SoundPrompt speaker={speaker} />
    </>
  );
}
