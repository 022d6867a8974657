import { expect, test } from "vitest";
import { Patcher } from "./patches";
import type { Patch, ViewMessage } from "./types";

function after(view: object, ...patches: Partial<Patch>[]) {
  const patcher = new Patcher();
  const first = patcher.read({ type: "view", seq: 1, view } as ViewMessage);
  const read = (patch: Partial<Patch>, n: number) =>
    patcher.read({ type: "patch", seq: n + 2, base: n + 1, ...patch });
  return [first, ...patches.map(read)];
}

test("a patch changes fields and places, and leaves the view before it alone", () => {
  const view = { name: "A", crew: [{ acted: false }, { acted: false }], roles: { kit: null } };
  const [first, second] = after(view, { view: { name: ["B"], crew: { 1: { acted: [true] } } } });
  expect(second).toEqual({
    type: "view",
    seq: 2,
    view: { name: "B", crew: [{ acted: false }, { acted: true }], roles: { kit: null } },
  });
  expect(first?.view).toEqual({
    name: "A",
    crew: [{ acted: false }, { acted: false }],
    roles: { kit: null },
  });
});

test("a list keeps its head and its tail around what is new", () => {
  const views = after(
    { list: [1, 2, 3, 4] },
    { view: { list: [1, 1, 1, [8], [9]] } },
    { view: { list: [0, 1, 0] } },
  );
  expect(views.map((message) => message?.view)).toEqual([
    { list: [1, 2, 3, 4] },
    { list: [2, 8, 9, 4] },
    { list: [2] },
  ]);
});

test("a part is sent once, and is gone when the server starts again", () => {
  const views = after(
    {},
    { parts: [["Stall"], { card: 0 }], view: { move: 1 } },
    { kept: 2, view: { other: 0 } },
    { parts: [["Geyser"]], view: { other: 0 } },
    { kept: 2, view: { other: 1 } },
  );
  const move = { card: "Stall" };
  expect(views.slice(1).map((message) => message?.view)).toEqual([
    { move },
    { move, other: "Stall" },
    { move, other: "Geyser" },
    undefined,
  ]);
});

test("a part can be made from an earlier one, which stays as it was", () => {
  const parts = [[{ card: "Stall", bonus: 1 }], [0, { bonus: [2] }]];
  expect(after({}, { parts, view: { moves: [0, 0, 0, 0, 1] } })[1]?.view).toEqual({
    moves: [
      { card: "Stall", bonus: 1 },
      { card: "Stall", bonus: 2 },
    ],
  });
});

test("a patch of another view is not applied", () => {
  expect(after({}, { base: 7 })[1]).toBeNull();
});

test("a typed name is only a key", () => {
  const view = JSON.parse('{"conditions": {"__proto__": {"hull": 1}}}');
  const patch = JSON.parse('{"view": {"conditions": {"__proto__": {"hull": [2]}}}}');
  expect(JSON.stringify(after(view, patch)[1]?.view)).toBe('{"conditions":{"__proto__":{"hull":2}}}');
});
