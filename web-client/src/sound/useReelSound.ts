import { useLayoutEffect, useRef } from "preact/hooks";
import type { SpectatorView } from "../net/protocol";
import type { Shot } from "../replay/reel";
import type { Frame } from "../room/director/beats";
import { cuesBetween } from "./cues";
import type { Speaker } from "./speaker";

type Heard = Pick<Shot, "seq" | "kind" | "view">;

function frameOf({ seq, view }: Heard): Frame {
  return { seq, view: view as SpectatorView, journal: [], rolls: null, rewound: 0 };
}

/** Sounds each move that a reel plays on to. Its first shot makes no sound, and null, for a pause or a seek, silences it. */
export function useReelSound(speaker: Speaker, shot: Heard | null, speed: number): void {
  const last = useRef<Heard | null>(null);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = shot;
    if (!before) return;
    if (!shot || shot.seq < before.seq) speaker.hush();
    else if (shot.kind === "play") speaker.play(cuesBetween(frameOf(before), frameOf(shot), speed));
  }, [shot?.seq]);
}
