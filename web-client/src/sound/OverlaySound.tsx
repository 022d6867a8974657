import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Connection } from "../net/connection";
import type { SpectatorView } from "../net/protocol";
import type { Options } from "../overlay/options";
import type { Shot } from "../replay/reel";
import type { SceneView } from "../scene/wording";
import { cuesBetween } from "./cues";
import { SoundPrompt } from "./SoundPrompt";
import { Speaker, useBed, useVolume } from "./speaker";
import { bedOf } from "./tension";
import { useNews } from "./useNews";
import { useReelSound } from "./useReelSound";
import "./overlay.css";

const speaker = new Speaker();
const Music = createContext(false);

export function OverlaySound({ options, children }: { options: Options; children: ComponentChildren }) {
  useVolume(speaker, options.sound === "off" ? 0 : options.volume);
  return (
    <Music.Provider value={options.sound === "on"}>
      {children}
      {/* In OBS the prompt would be on stream, with nobody to click it. */}
      {!("obsstudio" in window) && <SoundPrompt speaker={speaker} />}
    </Music.Provider>
  );
}

/** Sounds the table, or the past scene that is `cued` in its place. */
export function useLiveSound(table: Connection, view: SpectatorView, cued: Shot | null): void {
  const music = useContext(Music);
  useNews(table, (before, after) => {
    if (cued) return;
    if (before) speaker.play(cuesBetween(before, after));
    else speaker.hush();
  });
  useReelSound(speaker, cued, view.playback?.speed ?? 1);
  useBed(speaker, music ? bedOf((cued?.view ?? view).encounter) : null);
}

/** Sounds the sample, so that a streamer can set its level before game night. */
export function useSampleSound(view: SceneView): void {
  const music = useContext(Music);
  useReelSound(speaker, { seq: view.encounter?.last_check?.seq ?? 0, kind: "play", view }, 1);
  useBed(speaker, music ? bedOf(view.encounter) : null);
}
