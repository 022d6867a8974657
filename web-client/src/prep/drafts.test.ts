import { expect, test, vi } from "vitest";
import type { Sheets } from "../net/types";
import { changesOf, keptOf } from "./changes";
import {
  added,
  type Draft,
  draftsOf,
  type Holdings,
  type Kind,
  type Plan,
  plansOf,
  type Thing,
} from "./drafts";

vi.mock("../net/loading", () => ({ skillNames: () => null }));

const LISTS = { character: "characters", ship: "ships", enemy: "enemies", vehicle: "vehicles" } as const;
const DEFAULTS = {
  character: { id: "pc_sam", level: 1, skills: {}, resolve: 0, max_resolve: 0, luck: 0, max_luck: 0 },
  ship: { hull_points: 0, hp: 5, dc: null, skills: {}, upgrades: [] },
  enemy: { id: "ship_wren", hp: 5, skill: null, dc: null },
  vehicle: { sp: 0 },
};

function read(kind: Kind, stated: object, file = "a.json"): Draft {
  const sheets: Sheets = { characters: [], ships: [], enemies: [], vehicles: [], notes: [], stated: {} };
  for (const each of kind === "ship" || kind === "enemy" ? (["ship", "enemy"] as const) : [kind]) {
    Object.assign(sheets, { [LISTS[each]]: [{ ...DEFAULTS[each], ...stated }] });
    Object.assign(sheets.stated ?? {}, { [LISTS[each]]: [Object.keys(stated)] });
  }
  return draftsOf(sheets, file, kind === "enemy" ? kind : "ship")[0] as Draft;
}

function holding(kind: Kind, ...things: object[]): Holdings {
  const held = things.map((thing) => ({ ...DEFAULTS[kind], ...thing }) as Thing);
  return { own: { character: [], ship: [], enemy: [], vehicle: [], [kind]: held }, characterIds: [] };
}

const plan = (draft: Draft, holdings: Holdings) => plansOf([draft], holdings)[0] as Plan;
const told = (plan: Plan) => changesOf(plan).map(({ label, was, now }) => `${label} ${was} ${now}`);

test.each<[Kind, object, object, string[], string[]]>([
  ["vehicle", { sdp: 50, sp: 13 }, { sdp: 70 }, ["SDP 50 70"], ["SP 13"]],
  ["enemy", { tier: 3, hp: 9, skill: 7, dc: 20 }, { tier: 4 }, ["Tier 3 4"], ["HP 9", "Skill +7", "DC 20"]],
  [
    "ship",
    { tier: 1 / 3, hull_points: 40, upgrades: ["mine_layer"], skills: { piloting: 2 } },
    { tier: 1 },
    ["Tier 1/3 1"],
    ["Hull Points 40", "Upgrades Mine layer", "Piloting +2"],
  ],
  [
    "character",
    { luck: 2, max_luck: 5, resolve: 1, max_resolve: 3, skills: { piloting: 9, handgun: 8 } },
    { max_resolve: 4, skills: { piloting: 10 } },
    ["Resolve 3 4", "Resolve left 1 2", "Piloting +9 +10"],
    ["Luck 5", "Luck left 2", "Handgun +8"],
  ],
])(
  "an update of a %s names each change, and keeps what the file does not say",
  (kind, held, file, changes, kept) => {
    const update = plan(read(kind, { name: "Wren", ...file }), holding(kind, { name: "Wren", ...held }));
    expect([told(update), keptOf(update)]).toEqual([changes, kept]);
  },
);

test("a renamed sheet updates what came from it, ahead of a namesake", () => {
  const crew = holding("character", { id: "new", name: "Ace" }, { id: "old", name: "Sam", source: "s1" });
  const update = plan(read("character", { name: "Ace", source: "s1" }), crew);
  expect([update.after.id, told(update)]).toEqual(["old", ["Name Sam Ace"]]);
});

test("another ship of the same name is added beside ours, and cannot be renamed over it", () => {
  const fleet = holding("ship", { name: "Wren", source: "s1", hp: 9 });
  const draft = read("ship", { name: "Wren", source: "s2" });
  expect(plan(draft, fleet)).toMatchObject({ before: undefined, after: { name: "Wren 2", hp: 5 } });
  expect(plan({ ...draft, typed: { name: "Wren" } }, fleet).clashes).toBe(true);
  expect(plan({ ...draft, updates: "Wren" }, fleet)).toMatchObject({ after: { hp: 9 }, clashes: false });
});

test("an enemy that is added as new gets an id of its own", () => {
  const draft = { ...read("enemy", { name: "Wren" }), updates: null };
  expect(plan(draft, holding("enemy", { name: "Wren" })).after.id).toBe("ship_wren_2");
});

test("namesakes from two files never update the same character, or share an id", () => {
  const drafts = ["a", "b", "c"].map((file) => read("character", { name: "Sam" }, file));
  const plans = plansOf(drafts, holding("character", { id: "sam", name: " SAM" }));
  expect(plans.map(({ after }) => after.id)).toEqual(["sam", "pc_sam", "pc_sam_2"]);
});

test("a level-up under another name updates the character that it was brought for", () => {
  const crew = { ...holding("character", { id: "mine", name: "Sammy" }), expected: "mine" };
  expect(plan(read("character", { name: "Samuel" }), crew).after.id).toBe("mine");
});

test("the same file twice is one draft", () => {
  const batch = () => ({ source: "a.json", notes: [], drafts: [read("character", { name: "Sam" })] });
  expect(added([batch()], batch())).toHaveLength(1);
});

test("a skill that reads like one of the sheet's fields hides no change to that field", () => {
  const crew = holding("character", { name: "Sam", level: 3, skills: { level: 2 } });
  expect(told(plan(read("character", { name: "Sam", level: 4 }), crew))).toEqual(["Level 3 4"]);
});
