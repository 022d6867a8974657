import { expect, test } from "vitest";
import { dealt, entryFor, moved, resized } from "./lineup";

const known = [
  { id: "helm", name: "Helm", text: "", skills: ["steer"], single: true },
  { id: "boss", name: "Boss", text: "", skills: ["shout"], single: true },
];
const crewsOf = (size: number) => resized([entryFor({ name: "Two", picture: "a" })], size, ["One", "Two"]);
const hand = (id: string, steer: number, shout = 0) => ({ id, skills: { steer, shout } });

test("new crews have names of their own, and nobody else's picture", () => {
  const crafts = crewsOf(4).map(({ craft }) => craft);
  expect(new Set(crafts.map(({ name }) => name)).size).toBe(4);
  expect(crafts.map(({ picture }) => picture)).toEqual(["a", null, null, null]);
});

test("a deal gives each crew a helm, and the weaker helm the abler mate", () => {
  const hands = [hand("a", 1, 9), hand("b", 8), hand("c", 6), hand("d", 0, 4), hand("constructor", 0, 2)];
  const roles = { d: "boss", constructor: "boss" };
  const deal = dealt(crewsOf(2), hands, { roles, known, helm: "helm" });
  expect(deal.crews.map(({ members }) => members)).toEqual([
    ["b", "d", "constructor"],
    ["c", "a"],
  ]);
  expect(deal.roles).toEqual({ b: "helm", c: "helm", d: "boss", constructor: null });
});

test("whoever has the helm keeps it, however badly they steer", () => {
  const hands = [hand("a", 9), hand("b", 8), hand("c", 0)];
  const { roles } = dealt(crewsOf(2), hands, { roles: { c: "helm" }, known, helm: "helm" });
  expect(roles).toEqual({ c: "helm", a: "helm" });
});

test("a character is in one crew at most", () => {
  const crews = crewsOf(2);
  const [first, second] = crews.map(({ id }) => id) as [string, string];
  expect(moved(moved(crews, "a", first), "a", second).map(({ members }) => members)).toEqual([[], ["a"]]);
});
