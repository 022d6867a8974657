import { expect, test } from "vitest";
import { type Encounter, GAME_KINDS, type GameKind } from "../games/registry";
import { sampleView } from "../games/sample";
import type { TrackView } from "../net/protocol";
import { bedOf, tensionOf } from "./tension";

const CLOCK: TrackView = { name: "Alarm", value: 0, goal: 4, ends: "failure", per_round: 0, secret: false };

function sample(kind: GameKind, fields: object = {}): Encounter {
  return { ...sampleView(kind, 1, 1).encounter, tracks: {}, ...fields } as Encounter;
}

const withClock = (kind: GameKind, clock: Partial<TrackView>) =>
  tensionOf(sample(kind, { tracks: { alarm: { ...CLOCK, ...clock } } }));

test.each(GAME_KINDS)("a clock that fills raises the tension of a %s, and a secret one does not", (kind) => {
  expect(withClock(kind, { value: 3 })).toBeGreaterThan(withClock(kind, { value: 1 }));
  expect(withClock(kind, { value: 3, secret: true })).toBe(tensionOf(sample(kind)));
  expect(withClock(kind, { value: 9 })).toBeLessThanOrEqual(1);
});

test.each(GAME_KINDS)("a %s that has ended has no bed", (kind) => {
  expect(bedOf(sample(kind))).not.toBeNull();
  expect(bedOf(sample(kind, { outcome: { result: "success" } }))).toBeNull();
});

test("each game has a bed of its own", () => {
  expect(new Set(GAME_KINDS.map((kind) => bedOf(sample(kind))?.flavour)).size).toBe(GAME_KINDS.length);
});
