import { expect, test } from "vitest";
import { facesNeeded } from "./dice";

test("only a first 1 or 10 takes a second d10, and the second never explodes", () => {
  const d10 = { count: 1, sides: 10, keep: "exploding" } as const;
  const typed = [[], [7], [1], [10], [10, 10]];
  expect(typed.map((faces) => facesNeeded(d10, faces))).toEqual([1, 1, 2, 2, 2]);
});

test("a natural 20 takes no second die", () => {
  expect(facesNeeded({ count: 1, sides: 20, keep: "one" }, [20])).toBe(1);
});
