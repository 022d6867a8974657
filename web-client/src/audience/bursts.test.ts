import { expect, test } from "vitest";
import { marksOf } from "./bursts";

test("a few reactions get a mark each", () => {
  expect(marksOf({ id: 3, counts: { doom: 1, cheer: 2 } })).toEqual(["cheer", "cheer", "doom"]);
});

test("a crowd gets a few marks, in its own proportions", () => {
  const bursts = Array.from({ length: 20 }, (_, id) => marksOf({ id, counts: { laugh: 4500, love: 500 } }));
  expect(bursts.flat()).toHaveLength(60);
  expect(bursts.flat().filter((mark) => mark === "love").length / 60).toBeCloseTo(0.1, 1);
});
