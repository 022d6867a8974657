import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Connection } from "../net/connection";
import type { SpectatorView } from "../net/protocol";
import type { Options } from "../overlay/options";
import type { Shot } from "../replay/reel";
import type { SceneView } from "../scene/wording";
import { cuesBetween } from "./cues";
import { SoundPrompt } from "./SoundPrompt";
import { Speaker, useBed, useSpeaker } from "./speaker";
import { bedOf } from "./tension";
import { useNews } from "./useNews";
import { useReelSound } from "./useReelSound";
import "./overlay.css";

const Sound = createContext({ speaker: new Speaker(), music: false });

export function OverlaySound({ options, children }: { options: Options; children: ComponentChildren }) {
  const speaker = useSpeaker(options.sound === "off" ? 0 : options.volume);
  return (
    <Sound.Provider value={{ speaker, music: options.sound === "on" }}>
      {children}
      {/* In OBS the prompt would be on stream, with nobody to click it. */}
      {!("obsstudio" in window) && <SoundPrompt speaker={speaker} />}
    </Sound.Provider>
  );
}

/** Sounds the table, or the past scene that is `cued` in its place. */
export function useLiveSound(table: Connection, view: SpectatorView, cued: Shot | null): void {
  const { speaker, music } = useContext(Sound);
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
  const { speaker, music } = useContext(Sound);
  useReelSound(speaker, { seq: view.encounter?.last_check?.seq ?? 0, kind: "play", view }, 1);
  useBed(speaker, music ? bedOf(view.encounter) : null);
}
