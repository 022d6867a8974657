import { expect, test } from "vitest";
import type { PreparedScene } from "../../net/types";
import { groupsOf } from "./groups";

function scene(id: string, adventure: string | null, ...next: string[]): PreparedScene {
  const story = { endings: next.map((id) => ({ when: "success" as const, next: id })) };
  return { id, adventure, setup: { story } as PreparedScene["setup"] };
}

const listed = (...scenes: PreparedScene[]) =>
  groupsOf(scenes).map(({ title, scenes }) => [title, scenes.map(({ id }) => id).join("")]);

test("scenes are grouped by adventure, after the loose ones", () => {
  expect(listed(scene("a", "Ice"), scene("b", null), scene("c", "Fire"), scene("d", "Ice"))).toEqual([
    [null, "b"],
    ["Ice", "ad"],
    ["Fire", "c"],
  ]);
});

test("a scene that was added last comes where the story reaches it", () => {
  expect(listed(scene("a", "Ice", "b"), scene("c", "Ice"), scene("b", "Ice", "c"))).toEqual([["Ice", "abc"]]);
});

test("a second try at a scene does not move it", () => {
  const looped = [scene("a", "Ice", "a", "b"), scene("b", "Ice", "a", "c"), scene("c", "Ice")];
  expect(listed(...looped, scene("d", "Ice"))).toEqual([["Ice", "abcd"]]);
});
