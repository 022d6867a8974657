import { expect, test } from "vitest";
import { awardsAct, pagesOf } from "./programme";

test.each([
  [0, []],
  [8, [8]],
  [9, [5, 4]],
  [40, [8, 8, 8, 8, 8]],
])("%i awards fill their pages evenly, in order", (amount, sizes) => {
  const awards = Array.from({ length: amount }, (_, index) => index);
  expect(pagesOf(awards).map((page) => page.length)).toEqual(sizes);
  expect(pagesOf(awards).flat()).toEqual(awards);
});

test("awards are dealt one by one, and then one page stays while several turn", () => {
  const seen = (sizes: number[], steps: number) =>
    Array.from({ length: steps }, (_, step) => awardsAct(sizes, step))
      .map((act) => (act.kind === "awards" ? `${act.page}:${act.dealt}${act.ms === null ? "." : ""}` : ""))
      .join(" ");
  expect(seen([2], 4)).toBe("0:0 0:1 0:2 0:2.");
  expect(seen([2, 1], 8)).toBe("0:0 0:1 0:2 1:0 1:1 0:2 1:1 0:2");
});
