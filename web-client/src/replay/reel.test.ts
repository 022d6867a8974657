import { expect, test } from "vitest";
import { finalCut, type Shot } from "./reel";

/** `moved` is the seq of the last move that the shot's view has in it. */
function shot(seq: number, kind: Shot["kind"], moved: number, shown: number | null, undone = false): Shot {
  const characters = {
    kit: { name: `${moved}`, label: "Kit", resolve: 0, max_resolve: 0, luck: 0, max_luck: 0 },
  };
  const showing = shown === null ? null : { seq: shown, title: null, text: "The chart", picture: null };
  return { seq, kind, undone, lines: [], tone: "plain", view: { characters, encounter: null, showing } };
}

test("what the GM showed is replayed over the last move that stands", () => {
  const shots = [
    shot(1, "play", 1, null),
    shot(2, "play", 2, null, true),
    shot(3, "table", 2, 3),
    shot(4, "table", 2, 3),
    shot(5, "undo", 1, 3),
    shot(6, "table", 1, null),
  ];

  const cut = finalCut(shots).map(({ seq, view }) => [seq, view.characters.kit?.name, view.showing?.seq]);

  expect(cut).toEqual([
    [1, "1", undefined],
    [3, "1", 3],
    [6, "1", undefined],
  ]);
});
