import { useLayoutEffect, useRef } from "preact/hooks";
import { useTable } from "../net/context";
import { effectOf, endingOf, opensPoll, verdictOf } from "../sound/cues";
import { heardVolume, rememberedSound } from "../sound/settings";
import { Speaker, useBed, useVolume } from "../sound/speaker";
import type { Bed } from "../sound/synth/band";
import type { EffectName } from "../sound/synth/effects";
import { LOBBY } from "../sound/synth/lobby";
import type { Cue } from "../sound/synth/mixer";
import { bedOf } from "../sound/tension";
import { useNews } from "../sound/useNews";
import type { Beat } from "./director/beats";
import type { OnShow } from "./director/director";
import "./sounds.css";

export const ROOM_SOUND = rememberedSound("room", true);
export const speaker = new Speaker();

const WAITING: Bed = { flavour: LOBBY, tension: 0.3 };
const AFTER_FANFARE: Bed = { ...WAITING, after: 4.5 };
const STAGES = { tumble: "rattle", hold: "hold", landed: "land" } as const;

/** Whether the finale on show began with news. One that a reload or a redo brings back deals its awards in silence. */
let sawEnding = false;

/** The frame on show is the one from before a roll until that is over, so the bed cannot give it away. */
function bedFor({ beat, frame }: OnShow): Bed | null {
  if (beat.kind === "lobby") return WAITING;
  if (beat.kind === "finale") return AFTER_FANFARE;
  return bedOf(frame.view.encounter) ?? (beat.kind === "shown" ? WAITING : null);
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

/** For each newcomer, and again when they take a character. Those who came while the link was down get none. */
function useArrivalSound(inLobby: boolean): void {
  const table = useTable();
  const [codes, away] = [table.codes.value, table.link.value.state !== "live"];
  const known = useRef<number | null>(null);
  if (away) known.current = null;
  useLayoutEffect(() => {
    if (!codes) return;
    const players = codes.players ?? [];
    const arrived = players.length + players.flatMap(({ characters }) => characters).length;
    if (inLobby && arrived > (known.current ?? arrived))
      speaker.play([{ effect: "arrival", count: arrived - 1 }]);
    known.current = arrived;
  }, [codes]);
}

/** Plays each beat's cue as the screen comes to it. */
export function useRoomSounds(show: OnShow): void {
  useVolume(speaker, heardVolume(ROOM_SOUND));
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
    sawEnding = beat.kind === "finale" && Boolean(effect);
  }, [beat.id, stage]);
  useArrivalSound(beat.kind === "lobby");
}

/** `dealt` counts the award that is being held up, and is 0 while none is. */
export function useAwardSound(dealt: number): void {
  useLayoutEffect(() => {
    if (dealt > 0 && sawEnding) speaker.play([{ effect: "award", count: dealt - 1 }]);
  }, [dealt]);
}
