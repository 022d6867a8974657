import { useLayoutEffect, useRef } from "preact/hooks";
import { useTable } from "../net/context";
import { effectOf, endingOf, opensPoll, verdictOf } from "../sound/cues";
import { heardVolume, rememberedSound } from "../sound/settings";
import { type Speaker, useBed, useSpeaker } from "../sound/speaker";
import type { Bed } from "../sound/synth/band";
import type { EffectName } from "../sound/synth/effects";
import { LOBBY } from "../sound/synth/lobby";
import type { Cue } from "../sound/synth/mixer";
import { bedOf } from "../sound/tension";
import { useNews } from "../sound/useNews";
import type { Beat } from "./director/beats";
import type { OnShow } from "./director/director";

export const ROOM_SOUND = rememberedSound("room", true);

const WAITING: Bed = { flavour: LOBBY, tension: 0.3 };
const AFTER_FANFARE: Bed = { ...WAITING, after: 4.5 };
const STAGES = { tumble: "rattle", hold: "hold", landed: "land" } as const;

/** The frame on show is the one from before a roll until that is over, so the bed cannot give it away. */
function bedFor({ beat, frame }: OnShow): Bed | null {
  if (beat.kind === "lobby") return WAITING;
  if (beat.kind === "finale") return AFTER_FANFARE;
  return frame.view.encounter ? bedOf(frame.view.encounter) : WAITING;
}

/** Of a beat that was queued, and so is news. One that the screen merely rests on has no `until`. */
function cueOf({ beat, stage, frame, until }: OnShow): Cue | null {
  const { encounter } = frame.view;
  if (until === null || !encounter) return null;
  if (beat.kind !== "roll" || !stage) {
    const effect = effectOf(beat);
    return effect ? { effect } : null;
  }
  if (stage === "verdict") return { effect: verdictOf(beat.rolls, encounter) };
  return { effect: STAGES[stage], seconds: Math.max(0.1, (until - performance.now()) / 1000) };
}

/** Plays each beat's cue as the screen comes to it. */
export function useRoomSounds(show: OnShow): Speaker {
  const speaker = useSpeaker(heardVolume(ROOM_SOUND));
  useBed(speaker, ROOM_SOUND.music.value ? bedFor(show) : null);

  // The screen also comes to a poll or a finale by a reload or an undo. Only news earns their cues.
  const owed = useRef(new Map<Beat["kind"], EffectName>()).current;
  useNews(useTable(), (before, after) => {
    if (!before) {
      owed.clear();
      return speaker.hush();
    }
    const ending = endingOf(before, after);
    if (ending) owed.set("finale", ending);
    if (opensPoll(before, after)) owed.set("poll", "poll");
  });

  const { beat, stage } = show;
  useLayoutEffect(() => {
    const effect = owed.get(beat.kind);
    owed.delete(beat.kind);
    const cue = effect ? { effect } : cueOf(show);
    if (cue) speaker.play([cue]);
  }, [beat.id, stage]);
  return speaker;
}
