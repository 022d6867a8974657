import type { CheckView } from "../net/protocol";

const SHAPES: Record<number, [outline: string, facets: string]> = {
  20: [
    "M20 1l16.5 9.5v19L20 39 3.5 29.5v-19z",
    "M20 6 33 28H7zM20 1v5M36.5 29.5 33 28M3.5 29.5 7 28M3.5 10.5 20 6l16.5 4.5L33 28 20 39 7 28z",
  ],
  10: ["M20 1l18 16v7L20 39 2 24v-7z", "M20 1l12 24-12 8-12-8zM38 24l-6 1M2 24l6 1M20 33v6"],
  6: ["M9 4h22l5 5v22l-5 5H9l-5-5V9z", "M9 9h22v22H9z"],
};

export function Die({ sides, face, dropped }: { sides: number; face: number | "?"; dropped?: boolean }) {
  const [outline, facets] = SHAPES[sides] ?? [];
  return (
    <span class={dropped ? "die die-dropped" : "die"}>
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <path class="die-body" d={outline} />
        <path class="die-facets" d={facets} />
      </svg>
      <span class="figure">{face}</span>
      <span class="visually-hidden">{dropped ? " (not kept) " : " "}</span>
    </span>
  );
}

export const KEEP_NOTES: Record<CheckView["keep"], string | null> = {
  one: null,
  exploding: null,
  best: "better of two",
  worst: "worse of two",
  both: "lower of two checks",
};

/** A check's faces: the ones not kept struck out, an exploded die with its sign. */
export function Dice({ check: { dice, sides, keep, rolled } }: { check: CheckView }) {
  if (dice.length === 0)
    return (
      <span class="dice">
        <Die sides={sides} face="?" />
      </span>
    );
  const kept = rolled === null ? -1 : dice.indexOf(rolled);
  return (
    <span class="dice">
      {dice.map((face, index) => (
        <span key={index} class="dice">
          {keep === "exploding" && index > 0 && <span class="figure">{dice[0] === 1 ? "−" : "+"}</span>}
          <Die sides={sides} face={face} dropped={keep !== "exploding" && kept >= 0 && index !== kept} />
        </span>
      ))}
    </span>
  );
}
