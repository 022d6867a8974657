import { expect, test } from "vitest";
import type { CombatView } from "../../net/protocol";
import { tensionOf } from "../../sound/tension";
import { sampleView } from "../sample";

const COMBAT = { ...(sampleView("combat", 1, 1).encounter as CombatView), tracks: {} };

test("a fight grows tenser as it drags on and as the hull goes", () => {
  expect(tensionOf({ ...COMBAT, round: 1, hp: 5 })).toBeLessThan(0.2);
  expect(tensionOf({ ...COMBAT, round: 8 })).toBeGreaterThan(tensionOf(COMBAT));
  expect(tensionOf({ ...COMBAT, hp: 1 })).toBeGreaterThan(0.8);
});

test("the tension is the same whether or not the enemies' numbers are shown", () => {
  const secret = {
    hp: null,
    max_hp: null,
    successes: null,
    threshold: null,
    tier: null,
    skill: null,
    dc: null,
  };
  const enemies = Object.entries(COMBAT.enemies).map(([id, enemy]) => [id, { ...enemy, ...secret }]);
  expect(tensionOf({ ...COMBAT, dc: null, enemies: Object.fromEntries(enemies) })).toBe(tensionOf(COMBAT));
});
