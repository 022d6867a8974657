import { expect, test } from "vitest";
import { shownRows } from "./rows";

test("with a podium a row is named by its result, whatever it costs", () => {
  const rows = shownRows([
    { row: "success", result: "failure", percent: 0, wrecked: 0, chance: 0.25 },
    { row: "failure", result: "success", percent: 50, wrecked: 0, chance: 0.25 },
    { row: "disaster", result: "success", percent: 50, wrecked: 0, chance: 0.5 },
    { row: "disaster", result: "failure", percent: 100, wrecked: 0, chance: 0 },
  ]);
  expect(rows.map(({ name, cost, chance }) => [name, cost, chance])).toEqual([
    ["Costly win", "50% lost", 0.75],
    ["Loss", "0% lost", 0.25],
  ]);
});
