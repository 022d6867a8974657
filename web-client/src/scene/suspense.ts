/** When each part of a roll ends on the room screen, in milliseconds from when its view arrives. */
export const ROLL_MS = {
  tumble: 900,
  /** The die teeters, and then lands. */
  hold: 1300,
  /** Its face stands alone until the verdict. */
  verdict: 1700,
};
