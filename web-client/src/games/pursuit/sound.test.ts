import { expect, test } from "vitest";
import type { PursuitView } from "../../net/protocol";
import { tensionOf } from "../../sound/tension";
import { sampleView } from "../sample";

const CHASE = { ...(sampleView("pursuit", 1, 1).encounter as PursuitView), tracks: {}, cleared: 2 };

test.each<[Partial<PursuitView>, Partial<PursuitView>]>([
  [{ mode: "run_away", foe: -1 }, { foe: 1 }],
  [{ mode: "chase_down", foe: 3 }, { foe: 5 }],
  [{ mode: "competitive", foe: 0 }, { foe: 2 }],
  [{ mode: "beat_the_clock", foe: null, rounds: 8, round: 2 }, { round: 6 }],
])("%o grows tenser with %o", (before, worse) => {
  expect(tensionOf({ ...CHASE, ...before, ...worse })).toBeGreaterThan(tensionOf({ ...CHASE, ...before }));
});
