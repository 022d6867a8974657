import { chance, nth } from "./chance";
import {
  bass,
  bell,
  boom,
  brass,
  cymbal,
  type Instrument,
  kick,
  marimba,
  pluck,
  sigh,
  snare,
  strings,
  tom,
  whoosh,
  wood,
} from "./instruments";
import { hertz, type Note } from "./key";
import { noise, tone } from "./voices";

interface Effect {
  /** Sets it against the others. */
  decibels: number;
  /** For how many seconds the bed makes way. Without it, for the cue's own `seconds`. */
  ducks?: number;
  play(out: AudioNode, at: number, cue: { seconds: number; count: number }): void;
}

interface Playing {
  level: number;
  seconds: number;
  /** Between one note and the next. Without it they are a chord. */
  apart?: number;
  bright?: number;
}

function play(instrument: Instrument, out: AudioNode, at: number, notes: Note[], playing: Playing): void {
  const { apart = 0, bright = 0.7, ...rest } = playing;
  notes.forEach((note, index) => {
    const pan = notes.length > 1 ? 0.8 * (index / (notes.length - 1) - 0.5) : 0;
    instrument(out, at + index * apart, { hz: hertz(note), bright, pan, ...rest });
  });
}

/** The whole band on one chord. The first note is the bass's. */
function tutti(out: AudioNode, at: number, [root, ...chord]: [Note, ...Note[]], seconds: number): void {
  play(bass, out, at, [root], { level: 0.16, seconds: seconds + 0.2 });
  play(brass, out, at, chord, { level: 0.065, seconds, bright: 0.85 });
  tom(out, at, 0.2);
}

/** Swells under a chord that waits to be resolved. */
function drumRoll(out: AudioNode, at: number, seconds: number): void {
  for (let after = 0; after < seconds - 0.05; after += 0.045)
    snare(out, at + after, 0.04 + 0.13 * (after / seconds));
  const swell = { level: 0.05, attack: Math.max(0.02, seconds - 0.04), release: 0.1 };
  for (const note of ["G3", "D4", "G4"] as const)
    tone(out, at, { wave: "sawtooth", hz: hertz(note), lowpass: [500, 2400, seconds], ...swell });
}

const LADDER: Note[] = ["C5", "D5", "E5", "G5", "A5", "C6"];
const GLITTER: Note[] = [...LADDER, "D6", "E6", "G6"];

const TABLE = {
  /** Each newcomer is a step higher than the last. */
  arrival: {
    decibels: -5,
    ducks: 0,
    play(out, at, { count }) {
      const note = nth(LADDER, count);
      tone(out, at, { hz: [hertz(note) / 4, hertz(note), 0.08], level: 0.14, attack: 0.03, release: 0.14 });
      play(marimba, out, at + 0.07, ["G4", note], { level: 0.22, seconds: 0.6, apart: 0.09 });
      play(bell, out, at + 0.16, [note], { level: 0.08, seconds: 0.9 });
    },
  },
  title: {
    decibels: -2,
    ducks: 2.4,
    play(out, at) {
      whoosh(out, at, 0.22, 0.3);
      tutti(out, at + 0.3, ["F2", "A3", "C4", "F4"], 0.2);
      tutti(out, at + 0.66, ["G2", "B3", "D4", "G4"], 0.2);
      tutti(out, at + 1.02, ["A2", "A3", "E4", "A4", "B4", "E5"], 1.1);
      cymbal(out, at + 1.02, 0.12, 2);
      play(bell, out, at + 1.14, ["A5", "B5", "E6"], { level: 0.06, seconds: 1.5, apart: 0.12 });
    },
  },
  round: {
    decibels: -3,
    ducks: 0.6,
    play(out, at) {
      whoosh(out, at, 0.2, 0.16);
      kick(out, at + 0.16, 0.25);
      play(pluck, out, at + 0.16, ["A3", "E4", "A4"], { level: 0.13, seconds: 0.6, apart: 0.08 });
      play(bell, out, at + 0.32, ["A4", "E5"], { level: 0.1, seconds: 1.1 });
    },
  },
  obstacle: {
    decibels: -2,
    ducks: 1.4,
    play(out, at) {
      tom(out, at, 0.26);
      play(brass, out, at, ["A2", "A3", "E4"], { level: 0.07, seconds: 0.1 });
      boom(out, at + 0.22, 0.22, 1);
      play(brass, out, at + 0.22, ["D2", "D3", "A3", "F4"], { level: 0.07, seconds: 0.75, bright: 0.9 });
      play(strings, out, at + 0.22, ["E5"], { level: 0.04, seconds: 1, bright: 1 });
    },
  },
  /** Ends in the air, as a question does. */
  poll: {
    decibels: -1,
    ducks: 0.9,
    play(out, at) {
      play(marimba, out, at, ["G4", "C5", "E5", "C5", "G5"], { level: 0.2, seconds: 0.4, apart: 0.1 });
      play(bell, out, at + 0.55, ["G4", "D5", "A5"], { level: 0.09, seconds: 1.3 });
    },
  },
  pollWinner: {
    decibels: -3,
    ducks: 1,
    play(out, at) {
      play(brass, out, at, ["D4", "G4"], { level: 0.07, seconds: 0.08 });
      tutti(out, at + 0.14, ["C3", "E4", "G4", "C5"], 0.4);
      play(bell, out, at + 0.14, ["C6", "C6", "C6"], { level: 0.08, seconds: 0.9, apart: 0.13 });
    },
  },
  /** The knocks slow down as the die does. Like `hold` and `land`, it is the same whatever the result. */
  rattle: {
    decibels: -1,
    play(out, at, { seconds }) {
      for (let after = 0, knock = 0; after < seconds - 0.04; knock++) {
        const hz = hertz(nth<Note>(["A5", "E5", "C6", "G5", "D6", "D5", "G5"], knock));
        wood(out, at + after, 0.3 + 0.2 * chance(knock), hz, after / seconds - 0.5);
        after += (0.04 + 0.07 * (after / seconds) ** 2) * (0.7 + 0.6 * chance(knock, 1));
      }
    },
  },
  hold: {
    decibels: 2,
    play: (out, at, { seconds }) => drumRoll(out, at, seconds),
  },
  land: {
    decibels: -2,
    ducks: 0.3,
    play(out, at) {
      kick(out, at, 0.16);
      wood(out, at, 0.25, hertz("E5"), 0);
      play(marimba, out, at, ["G4", "D5"], { level: 0.15, seconds: 0.45 });
      wood(out, at + 0.07, 0.18, hertz("G5"), 0.2);
    },
  },
  success: {
    decibels: 1,
    ducks: 0.7,
    play(out, at) {
      play(bell, out, at, ["C5", "E5", "G5", "C6"], { level: 0.13, seconds: 1.1, apart: 0.065 });
      play(brass, out, at + 0.13, ["C4", "G4"], { level: 0.05, seconds: 0.25, bright: 0.6 });
    },
  },
  failure: {
    decibels: 0,
    ducks: 0.8,
    play(out, at) {
      play(brass, out, at, ["E3", "C4"], { level: 0.08, seconds: 0.12, bright: 0.45 });
      sigh(out, at + 0.2, hertz("B3"), hertz("A3"), 0.11, 0.5);
      play(bass, out, at + 0.2, ["A2"], { level: 0.12, seconds: 0.6, bright: 0.3 });
    },
  },
  criticalSuccess: {
    decibels: -2,
    ducks: 1.5,
    play(out, at) {
      play(bell, out, at, GLITTER, { level: 0.075, seconds: 1.2, apart: 0.04, bright: 0.5 });
      play(brass, out, at, ["G3", "C4", "E4"], { level: 0.07, seconds: 0.07, apart: 0.1 });
      tutti(out, at + 0.3, ["C3", "E4", "G4", "C5", "E5"], 0.75);
      cymbal(out, at + 0.3, 0.12, 1.6);
    },
  },
  criticalFailure: {
    decibels: -2,
    ducks: 1.8,
    play(out, at) {
      tom(out, at, 0.25);
      sigh(out, at, hertz("E4"), hertz("D4"), 0.13, 0.24);
      sigh(out, at + 0.3, hertz("D4"), hertz("C4"), 0.13, 0.24);
      sigh(out, at + 0.6, hertz("C4"), hertz("B3"), 0.13, 0.24);
      sigh(out, at + 0.9, hertz("B3"), hertz("A3"), 0.14, 0.9);
      play(bass, out, at + 0.9, ["A2"], { level: 0.12, seconds: 1 });
      boom(out, at + 0.9, 0.18, 0.9);
    },
  },
  /** On the crew. */
  hit: {
    decibels: -5,
    ducks: 0.6,
    play(out, at) {
      boom(out, at, 0.4, 1.1);
      noise(out, at, { band: [2400, 600, 0.3], level: 0.3, release: 0.4, pan: -0.4 });
      noise(out, at + 0.09, { band: [1400, 300, 0.4], level: 0.3, release: 0.7, pan: 0.4 });
      play(pluck, out, at, ["A2", "E3", "B3"], { level: 0.14, seconds: 0.9, bright: 1 });
    },
  },
  /** On an enemy. */
  strike: {
    decibels: -4,
    ducks: 0.6,
    play(out, at) {
      const hz = [hertz("E6"), hertz("A3"), 0.15] as const;
      tone(out, at, { wave: "triangle", hz, level: 0.16, hold: 0.06, release: 0.14, pan: -0.3 });
      boom(out, at + 0.12, 0.28, 0.8);
      play(pluck, out, at + 0.12, ["C4", "G4", "C5"], { level: 0.12, seconds: 0.7, bright: 0.9 });
    },
  },
  victory: {
    decibels: -2,
    ducks: 4.2,
    play(out, at) {
      tutti(out, at, ["A2", "C4", "E4", "A4"], 0.3);
      play(brass, out, at + 0.42, ["G4", "A4"], { level: 0.09, seconds: 0.09, apart: 0.14 });
      tutti(out, at + 0.7, ["F2", "F4", "A4", "C5"], 0.3);
      play(brass, out, at + 1.12, ["A4", "C5"], { level: 0.09, seconds: 0.09, apart: 0.14 });
      tutti(out, at + 1.4, ["G2", "G4", "B4", "D5"], 0.45);
      drumRoll(out, at + 1.4, 0.56);
      tutti(out, at + 1.96, ["C3", "C4", "G4", "C5", "E5", "G5"], 1.5);
      cymbal(out, at + 1.96, 0.14, 2.6);
      play(bell, out, at + 2.1, GLITTER, { level: 0.05, seconds: 1.5, apart: 0.07, bright: 0.4 });
    },
  },
  defeat: {
    decibels: -2,
    ducks: 4.2,
    play(out, at) {
      const mournful = { level: 0.07, bright: 0.35 };
      boom(out, at, 0.14, 1.4);
      play(brass, out, at, ["F2", "A3", "C4", "E4"], { ...mournful, seconds: 0.6 });
      play(brass, out, at + 0.7, ["D2", "F3", "A3", "D4"], { ...mournful, seconds: 0.6 });
      play(brass, out, at + 1.4, ["E2", "E3", "G3", "B3"], { ...mournful, seconds: 0.6 });
      tom(out, at + 2.1, 0.25);
      play(brass, out, at + 2.1, ["A2", "C3", "E3", "A3"], { ...mournful, seconds: 1.4 });
      play(bell, out, at + 2.1, ["E5", "C5", "A4"], { level: 0.07, seconds: 1.8, apart: 0.35, bright: 0.2 });
    },
  },
  /** Each award ends a step higher than the last. */
  award: {
    decibels: -1,
    ducks: 0.8,
    play(out, at, { count }) {
      play(pluck, out, at, ["C4", "E4", "G4", "A4", "C5"], { level: 0.1, seconds: 0.7, apart: 0.045 });
      play(bell, out, at + 0.24, ["G4", nth(LADDER, count)], { level: 0.14, seconds: 1.5 });
      cymbal(out, at + 0.24, 0.04, 0.9);
    },
  },
} satisfies Record<string, Effect>;

export type EffectName = keyof typeof TABLE;

export const EFFECTS: Record<EffectName, Effect> = TABLE;
