import { noise, tone } from "./voices";

/** Plays a note of about that many seconds. `bright` is from 0 to 1. */
export type Instrument = (
  out: AudioNode,
  at: number,
  note: { hz: number; level: number; seconds: number; bright: number; pan?: number },
) => void;

export type Drum = (out: AudioNode, at: number, level: number) => void;

/** Opens by octaves with the brightness, and stops short of where a saw grates. */
function cutoff(hz: number, bright: number, darkest: number): number {
  return Math.min(5200, hz * darkest * 2 ** (2 * bright));
}

export const bell: Instrument = (out, at, { hz, level, seconds, bright, pan }) => {
  tone(out, at, { hz, level, release: seconds, pan });
  tone(out, at, { hz: hz * 2, level: level * (0.12 + 0.25 * bright), release: seconds * 0.6, pan });
  if (hz < 1400) tone(out, at, { hz: hz * 4, level: level * 0.12 * (0.2 + bright), release: seconds * 0.2 });
};

export const marimba: Instrument = (out, at, { hz, level, seconds, bright, pan }) => {
  tone(out, at, { hz, level, release: Math.min(seconds, 0.7), pan });
  tone(out, at, { hz: hz * 4, level: level * (0.08 + 0.25 * bright), release: 0.09, pan });
};

function plucked(wave: OscillatorType, loudness: number): Instrument {
  return (out, at, { hz, level, seconds, bright, pan }) => {
    const lowpass = [cutoff(hz, bright, 2.5), hz * (1 + bright), seconds * 0.6] as const;
    tone(out, at, { wave, hz, level: level * loudness, release: seconds, lowpass, pan });
  };
}

export const pluck = plucked("sawtooth", 1.2);
export const pulse = plucked("square", 0.75);

/** Its overtones carry it on a television, whose speakers have no low end. */
export const bass: Instrument = (out, at, { hz, level, seconds, bright }) => {
  const lowpass = [cutoff(hz, bright, 5), hz * 2.5, seconds] as const;
  tone(out, at, {
    wave: "sawtooth",
    hz,
    level,
    attack: 0.008,
    hold: seconds * 0.4,
    release: seconds,
    lowpass,
  });
};

function section(out: AudioNode, at: number, voice: Parameters<typeof tone>[2]): void {
  for (const side of [-1, 1]) tone(out, at, { wave: "sawtooth", ...voice, cents: 6 * side, pan: 0.5 * side });
}

export const brass: Instrument = (out, at, { hz, level, seconds, bright }) => {
  const lowpass = [hz, cutoff(hz, bright, 2.2), 0.07] as const;
  section(out, at, { hz, level, attack: 0.02, hold: seconds * 0.7, release: 0.2 + seconds * 0.7, lowpass });
};

/** A muted horn that sags to a lower note. */
export function sigh(out: AudioNode, at: number, from: number, to: number, level: number, seconds: number) {
  const lowpass = [from * 7, to * 2, seconds * 1.3] as const;
  section(out, at, {
    hz: [from, to, 0.2],
    level,
    attack: 0.03,
    hold: seconds * 0.6,
    release: seconds,
    lowpass,
  });
}

export const strings: Instrument = (out, at, { hz, level, seconds, bright }) => {
  const lowpass = 520 * 2 ** (2 * bright);
  section(out, at, {
    hz,
    level,
    attack: seconds * 0.25,
    hold: seconds * 0.7,
    release: seconds * 0.7,
    lowpass,
  });
};

export const kick: Drum = (out, at, level) => {
  tone(out, at, { hz: [170, 55, 0.07], level, hold: 0.02, release: 0.24 });
};

export const tom: Drum = (out, at, level) => {
  tone(out, at, { wave: "triangle", hz: [196, 110, 0.09], level, release: 0.5 });
  noise(out, at, { band: 500, level: level * 0.7, release: 0.1 });
};

export const snare: Drum = (out, at, level) => {
  tone(out, at, { hz: [260, 196, 0.03], level: level * 0.5, release: 0.1 });
  noise(out, at, { band: 2000, focus: 0.7, level, release: 0.2 });
};

export const shaker: Drum = (out, at, level) => {
  noise(out, at, { band: 6500, focus: 1.5, level, attack: 0.008, release: 0.07, pan: 0.3 });
};

export function wood(out: AudioNode, at: number, level: number, hz = 880, pan = -0.25): void {
  tone(out, at, { hz, level: level * 0.6, attack: 0.002, release: 0.06, pan });
  noise(out, at, { band: hz * 2, focus: 2.5, level, attack: 0.002, release: 0.035, pan });
}

export function cymbal(out: AudioNode, at: number, level: number, seconds: number): void {
  for (const side of [-1, 1]) {
    const band = [6000, 4200, seconds] as const;
    noise(out, at + 0.004 * (side + 1), { band, level, attack: 0.01, release: seconds, pan: 0.6 * side });
  }
}

export function whoosh(out: AudioNode, at: number, level: number, seconds: number): void {
  noise(out, at, { band: [300, 2800, seconds], focus: 1.6, level, attack: seconds, release: 0.25 });
}

export function boom(out: AudioNode, at: number, level: number, seconds: number): void {
  tone(out, at, { wave: "triangle", hz: [165, 55, 0.14], level, hold: 0.03, release: seconds });
  noise(out, at, { band: [1100, 140, seconds * 0.6], focus: 0.7, level: level * 1.7, release: seconds });
}
