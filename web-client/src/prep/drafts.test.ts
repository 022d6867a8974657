import { expect, test } from "vitest";
import type { Sheets, SheetView } from "../net/types";
import { added, draftsOf } from "./drafts";
import { freshId } from "./ids";

const NOTHING: Sheets = { characters: [], ships: [], enemies: [], vehicles: [], notes: [] };
const SAM = { id: "sam", name: " SAM" } as SheetView;

function batch(source: string) {
  const sheets = { ...NOTHING, characters: [{ id: "pc_sam", name: "Sam" }] };
  return {
    source,
    notes: [],
    drafts: draftsOf(sheets, source, { candidates: [SAM], ships: [], side: "crew" }),
  };
}

test("the same file twice is one draft", () => {
  expect(added([batch("a.json")], batch("a.json"))).toMatchObject([{ drafts: [{ updates: "sam" }] }]);
});

test("namesakes from two files never replace the same character", () => {
  const drafts = added([batch("a.json")], batch("b.json")).flatMap((each) => each.drafts);
  expect(drafts).toMatchObject([{ updates: "sam" }, { updates: null }]);
});

test("a refitted ship keeps the modifiers and upgrades that the GM gave it", () => {
  const sheets = {
    ...NOTHING,
    ships: [{ name: "Wren", tier: 4 }],
    enemies: [{ id: "w", name: "Wren", tier: 4 }],
  };
  const typed = { skills: { piloting: 2 }, upgrades: ["mine_layer"] };
  const ships = [{ name: "Wren", tier: 3, ...typed }];
  expect(draftsOf(sheets, "wren.json", { candidates: [], ships, side: "crew" })).toMatchObject([
    { ship: { tier: 4, ...typed } },
  ]);
});

test("any name gives a valid id that is not taken", () => {
  const ids = ["Zoë's Gambit!", "星", "7 Suns", "Vehicle", "Geyser"].map((name) =>
    freshId(name, "card", ["geyser"]),
  );
  expect(ids).toEqual(["zoe_s_gambit", "card", "card", "card", "geyser_2"]);
});
