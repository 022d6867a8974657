import { expect, test } from "vitest";
import type { ChaseView, EntrantView } from "../../net/protocol";
import { tensionOf } from "../../sound/tension";
import { sampleView } from "../sample";

const OPENING = { tracks: {}, round: 1, rounds: 6, successes: 0, needed: 4, hits: 0, max_hits: 4 };

function tension(fields: Partial<ChaseView>, crews = 1): number {
  return tensionOf({ ...(sampleView("chase", 1, crews).encounter as ChaseView), ...OPENING, ...fields });
}

test("a chase opens calm, and peaks on a last roll that decides it", () => {
  expect(tension({})).toBeLessThan(0.2);
  expect(tension({ round: 6, successes: 3 })).toBe(1);
  expect(tension({ round: 6, successes: 4 })).toBeLessThan(0.5);
});

test("fewer rounds, fewer successes and more hits each raise the tension", () => {
  const middle = { round: 3, successes: 2, hits: 1 };
  for (const worse of [{ round: 4 }, { successes: 1 }, { hits: 2 }])
    expect(tension({ ...middle, ...worse })).toBeGreaterThan(tension(middle));
});

test("a contest for a place is tenser the closer it is", () => {
  const field = (...scores: number[]) =>
    scores.map((successes) => ({ successes, out: false }) as EntrantView);
  const late = { round: 5, podium: 1 };
  expect(tension({ ...late, field: field(3, 3) }, 2)).toBeGreaterThan(
    tension({ ...late, field: field(1, 4) }, 2),
  );
});
