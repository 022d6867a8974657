import { expect, test } from "vitest";
import { ago, fileSize } from "./wording";

const NOW = new Date(2026, 2, 20, 1, 0).getTime();

test.each([
  [new Date(2026, 2, 20, 1, 5), "just now"],
  [new Date(2026, 2, 20, 0, 55), "5 minutes ago"],
  [new Date(2026, 2, 19, 22, 0), "3 hours ago"],
  [new Date(2026, 2, 19, 0, 30), "yesterday"],
  [new Date(2026, 2, 18, 23, 0), "2 days ago"],
  [new Date(2026, 1, 3, 20, 0), "on Feb 3, 2026"],
])("days are counted by the calendar: %s", (at, said) => {
  expect(ago(at.getTime(), NOW)).toBe(said);
});

test("a size is given in the unit that suits it", () => {
  expect([300, 5.25 * 2 ** 20, 2 ** 31].map(fileSize)).toEqual(["1 kB", "5.3 MB", "2 GB"]);
});
