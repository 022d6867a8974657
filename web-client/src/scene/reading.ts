const MS_A_CHARACTER = 70;

/** Milliseconds to read so many characters aloud. */
export function readingTime(characters: number): number {
  return characters * MS_A_CHARACTER;
}
