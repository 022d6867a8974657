import { chance, nth, pick } from "./chance";
import { bass, type Drum, type Instrument, strings } from "./instruments";
import { above, degreeOf, hertz, type Note } from "./key";

/**
 * A bar in 16 steps. "." is a rest. For a drum "x" is a stroke and "o" a soft one. For an instrument a digit is
 * a note of the chord: 0 its root, 1 its third, 2 its fifth, 3 the octave, and so on up.
 */
type Pattern = string;

/** What makes one bed sound unlike another. Each list of patterns goes from the calmest to the most tense. */
export interface Flavour {
  /** Beats a minute, with no tension and with the most. */
  tempo: readonly [number, number];
  /** The roots of four chords, which last two bars each. */
  progressions: readonly (readonly Note[])[];
  bass: readonly Pattern[];
  figure: { instrument: Instrument; patterns: readonly Pattern[] };
  melody: Instrument;
  drums: readonly { drum: Drum; level: number; patterns: readonly Pattern[] }[];
  /** The share of a step by which every second step is late. */
  swing?: number;
}

const STEPS_IN_BEAT = 4;
const STEPS_IN_BAR = 16;
const STEPS_IN_CHORD = 2 * STEPS_IN_BAR;
const STEPS_IN_VERSE = 4 * STEPS_IN_CHORD;
const LEVEL = 0.13;

/** Where a phrase's notes fall in a chord's two bars. */
const PHRASES = [
  [0, 6, 12, 16],
  [4, 8, 10, 16],
  [0, 8, 14, 20],
  [2, 6, 8, 14, 16],
  [0, 12, 16, 22],
  [8, 12, 16],
];

interface Step {
  out: AudioNode;
  at: number;
  /** Since the bed began. */
  step: number;
  seconds: number;
  flavour: Flavour;
  tension: number;
  verse: number;
  root: number;
}

function chordNote(root: number, index: number): number {
  return root + 7 * Math.floor(index / 3) + 2 * (index % 3);
}

/** The mark at this step of the pattern that suits the tension, and the steps until the next mark. */
function markOf(patterns: readonly Pattern[], { step, tension }: Step) {
  const pattern = nth(patterns, Math.min(patterns.length - 1, Math.floor(tension * patterns.length)));
  const rest = /^([^.])\.*/.exec(pattern.slice(step % STEPS_IN_BAR));
  return rest && { mark: rest[1], steps: rest[0].length };
}

function playChord({ out, at, step, seconds, tension, verse, root }: Step): void {
  if (step % STEPS_IN_CHORD !== 0) return;
  // The fourth note doubles the root or the fifth, and near the peak it is an octave up.
  const top = above(tension > 0.7 ? "A4" : "E4", root + pick([0, 4], verse, step));
  for (const degree of new Set([...[0, 2, 4].map((interval) => above("F3", root + interval)), top]))
    strings(out, at, {
      hz: hertz(degree),
      level: 0.06 * LEVEL,
      seconds: seconds * STEPS_IN_CHORD,
      bright: tension,
    });
}

function playBass(now: Step): void {
  const { out, at, seconds, flavour, tension, root } = now;
  const note = markOf(flavour.bass, now);
  if (!note) return;
  const hz = hertz(chordNote(above("C2", root), Number(note.mark)));
  bass(out, at, {
    hz,
    level: (0.13 + 0.09 * tension) * LEVEL,
    seconds: seconds * note.steps,
    bright: tension,
  });
}

function playFigure(now: Step): void {
  const { out, at, step, seconds, flavour, tension, verse, root } = now;
  const note = markOf(flavour.figure.patterns, now);
  const bar = Math.floor(step / STEPS_IN_BAR);
  if (!note || chance(verse, bar % 2, step % STEPS_IN_BAR) < 0.15 * (1 - tension)) return;
  const inversion = pick([0, 1, 2], verse, bar % 2);
  const accent = step % STEPS_IN_BEAT === 0 ? 1 : 0.75;
  flavour.figure.instrument(out, at, {
    hz: hertz(chordNote(above("E3", root), Number(note.mark) + inversion)),
    level: (0.2 + 0.18 * tension) * accent * LEVEL,
    seconds: 0.25 + seconds * note.steps,
    bright: tension,
    pan: Number(note.mark) % 2 ? 0.35 : -0.35,
  });
}

/** A verse has one phrase, which follows its chords. Every second verse has none, to leave room for talk. */
function playMelody({ out, at, step, flavour, tension, verse, root }: Step): void {
  const phrase = pick(PHRASES, verse, 1);
  const place = phrase.indexOf(step % STEPS_IN_CHORD);
  if (verse % 2 === 0 || place < 0) return;
  const answers = Math.floor(step / STEPS_IN_CHORD) % 2;
  const index = (pick([0, 1, 2], verse, answers) + place * pick([1, 3], verse, answers, 2)) % 4;
  const hz = hertz(chordNote(above("E4", root), index));
  flavour.melody(out, at, { hz, level: 0.17 * LEVEL, seconds: 1.4, bright: tension });
}

function playDrums(now: Step): void {
  const { out, at, step, flavour, tension } = now;
  for (const { drum, level, patterns } of flavour.drums) {
    const stroke = markOf(patterns, now);
    const force = (stroke?.mark === "x" ? 1 : 0.5) * (0.85 + 0.15 * chance(step)) * (0.6 + 0.4 * tension);
    if (stroke) drum(out, at, level * force * LEVEL);
  }
}

/** Schedules one beat of a bed, and returns its length in seconds. `tension` is from 0 to 1. */
export function playBeat(
  out: AudioNode,
  at: number,
  flavour: Flavour,
  beat: number,
  tension: number,
): number {
  const [slow, fast] = flavour.tempo;
  const seconds = 60 / (slow + (fast - slow) * tension) / STEPS_IN_BEAT;
  for (let within = 0; within < STEPS_IN_BEAT; within++) {
    const step = beat * STEPS_IN_BEAT + within;
    const verse = Math.floor(step / STEPS_IN_VERSE);
    const chords = pick(flavour.progressions, verse);
    const root = degreeOf(nth(chords, Math.floor(step / STEPS_IN_CHORD)));
    const late = (within % 2) * (flavour.swing ?? 0);
    const now = { out, at: at + (within + late) * seconds, step, seconds, flavour, tension, verse, root };
    // The ear needs a rest, even while a table argues for ten minutes over its last roll.
    const resting = verse % 4 === 3 && step % STEPS_IN_VERSE < STEPS_IN_VERSE * (1 - tension / 2);
    const players = resting ? [] : [playFigure, playDrums];
    for (const player of [playChord, playBass, playMelody, ...players]) player(now);
  }
  return seconds * STEPS_IN_BEAT;
}

/** The first beat of a verse. */
export function beatOfVerse(verse: number): number {
  return (verse * STEPS_IN_VERSE) / STEPS_IN_BEAT;
}
