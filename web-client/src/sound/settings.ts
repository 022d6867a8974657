import type { Signal } from "@preact/signals";
import { stored } from "../net/stored";

export interface SoundSettings {
  on: Signal<boolean>;
  /** From 0 to 100. */
  volume: Signal<number>;
  /** Off for a table that has music of its own, and wants only the effects. */
  music: Signal<boolean>;
}

export const USUAL_VOLUME = 80;

/** Each kind of screen has its own, so that muting a replay does not mute the television in another window. */
export function rememberedSound(screen: string, on: boolean): SoundSettings {
  return {
    on: stored(`${screen}.sound`, on),
    volume: stored(`${screen}.volume`, USUAL_VOLUME),
    music: stored(`${screen}.music`, true),
  };
}

export function heardVolume({ on, volume }: SoundSettings): number {
  return on.value ? Math.min(100, Math.max(0, Number(volume.value) || 0)) : 0;
}

export function toggleSound(settings: SoundSettings): void {
  const silent = heardVolume(settings) === 0;
  settings.on.value = silent;
  if (silent && heardVolume(settings) === 0) settings.volume.value = USUAL_VOLUME;
}

export function setVolume(settings: SoundSettings, volume: number): void {
  settings.volume.value = Math.min(100, Math.max(0, volume));
  settings.on.value = volume > 0;
}
