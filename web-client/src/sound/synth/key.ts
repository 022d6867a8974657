/** Everything is in A minor, or in C major, which has the same notes. No other note can be named. */
const LETTERS = "CDEFGAB";
const SEMITONES = [0, 2, 4, 5, 7, 9, 11];

type Letter = "A" | "B" | "C" | "D" | "E" | "F" | "G";
export type Note = `${Letter}${1 | 2 | 3 | 4 | 5 | 6 | 7}`;

/** A note's place on the scale, from C0. An octave is 7 degrees. */
export function degreeOf(note: Note): number {
  return LETTERS.indexOf(note.charAt(0)) + 7 * Number(note.charAt(1));
}

export function hertz(note: Note | number): number {
  const degree = typeof note === "number" ? note : degreeOf(note);
  const semitones = 12 * Math.floor(degree / 7) + (SEMITONES[degree % 7] ?? 0);
  return 440 * 2 ** ((semitones - 57) / 12);
}

/** The same note in the octave that starts at `lowest`. */
export function above(lowest: Note, degree: number): number {
  const floor = degreeOf(lowest);
  return floor + ((((degree - floor) % 7) + 7) % 7);
}
