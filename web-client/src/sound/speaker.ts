import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Band, type Bed } from "./synth/band";
import { type Cue, fade, Mixer } from "./synth/mixer";

/** Even a context that is allowed to start is suspended while the device opens. */
const STARTS_WITHIN_MS = 1000;
const FADE_SECONDS = 0.08;
/** A cue that began in the past would lose its soft edge. */
const LEAD_SECONDS = 0.03;
const GESTURES = ["click", "touchend", "keydown"];

/** A page's sound. It has an AudioContext only while its volume is above 0, and drops what it cannot play now. */
export class Speaker {
  /** Whether the browser waits for a click before it will play. */
  readonly blocked = signal(false);
  private live: { context: AudioContext; mixer: Mixer } | null = null;
  private wanted: Bed | null = null;
  private band: Band | null = null;
  private cued: { fader: GainNode; begins: number }[] = [];
  private ringing: GainNode[] = [];
  private patience: number | undefined;

  /** From 0 to 100. */
  setVolume(volume: number): void {
    const gain = (volume / 100) ** 2;
    if (volume === 0) this.close();
    else if (this.live) fade(this.live.mixer.volume, gain, FADE_SECONDS);
    else this.open(gain);
  }

  setBed(bed: Bed | null): void {
    this.wanted = bed;
    const mixer = this.running();
    if (this.band && (!mixer || this.band.flavour !== bed?.flavour)) {
      this.band.stop();
      this.band = null;
    }
    if (!(bed && mixer)) return;
    this.band ??= new Band(mixer, bed);
    this.band.tension = bed.tension;
  }

  /** Drops the earlier cues that have not begun, and lets only the last call's ring on, so that none pile up. */
  play(cues: readonly Cue[]): void {
    const mixer = this.running();
    if (!mixer || cues.length === 0) return;
    const now = mixer.context.currentTime + LEAD_SECONDS;
    const begun = this.cued.filter(({ begins }) => begins <= now);
    this.cued = this.cued.filter((cue) => !begun.includes(cue));
    this.hush();
    this.ringing = begun.map(({ fader }) => fader);
    this.cued = cues.map((cue) => ({ fader: mixer.play(cue, now), begins: now + (cue.after ?? 0) }));
  }

  /** Silences every cue, and leaves the bed. */
  hush(): void {
    for (const fader of [...this.ringing, ...this.cued.map(({ fader }) => fader)])
      if (this.running()) fade(fader, 0, FADE_SECONDS);
      else fader.disconnect();
    this.ringing = [];
    this.cued = [];
  }

  private running(): Mixer | null {
    return this.live?.context.state === "running" ? this.live.mixer : null;
  }

  private open(gain: number): void {
    if (!("AudioContext" in window)) return;
    const context = new AudioContext({ latencyHint: "balanced" });
    this.live = { context, mixer: new Mixer(context) };
    this.live.mixer.volume.gain.value = gain;
    context.onstatechange = () => this.follow();
    for (const gesture of GESTURES) addEventListener(gesture, this.wake, true);
    document.addEventListener("visibilitychange", this.wake);
    this.follow();
  }

  private close(): void {
    if (!this.live) return;
    const { context, mixer } = this.live;
    for (const gesture of GESTURES) removeEventListener(gesture, this.wake, true);
    document.removeEventListener("visibilitychange", this.wake);
    context.onstatechange = null;
    fade(mixer.volume, 0, FADE_SECONDS);
    setTimeout(() => context.close(), 3000 * FADE_SECONDS);
    this.live = null;
    this.cued = [];
    this.ringing = [];
    this.follow();
  }

  /** Safari has a state of its own, "interrupted", for a call or a locked screen. It counts as suspended. */
  private follow(): void {
    clearTimeout(this.patience);
    this.setBed(this.wanted);
    if (!this.live || this.running()) {
      this.blocked.value = false;
      return;
    }
    this.hush();
    this.wake();
    this.patience = setTimeout(() => {
      this.blocked.value = true;
    }, STARTS_WITHIN_MS);
  }

  private readonly wake = (): void => {
    // Safari refuses while a call lasts. The prompt then stays, and the next click tries again.
    if (!this.running()) this.live?.context.resume().catch(() => {});
  };
}

export function useVolume(speaker: Speaker, volume: number): void {
  useLayoutEffect(() => speaker.setVolume(volume), [volume]);
  useLayoutEffect(() => () => speaker.setVolume(0), []);
}

export function useBed(speaker: Speaker, bed: Bed | null): void {
  useLayoutEffect(() => {
    speaker.setBed(bed);
  }, [bed?.flavour, bed?.tension]);
  useLayoutEffect(() => () => speaker.setBed(null), []);
}
