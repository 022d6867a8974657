import { expect, test } from "vitest";
import { FIRST_GAME } from "../games/registry";
import { sampleView } from "../games/sample";
import type { CheckView } from "../net/protocol";
import type { Frame } from "../room/director/beats";
import { cuesBetween } from "./cues";

/** The sample's odd beats bring a success, and its even ones a failure and a hit. */
function frame(beat: number, check: Partial<CheckView> = {}, fields: object = {}): Frame {
  const { encounter, ...view } = sampleView(FIRST_GAME, beat, 1);
  const changed = { ...encounter, last_check: { ...encounter?.last_check, ...check }, ...fields };
  return {
    seq: beat + 1,
    view: { ...view, encounter: changed } as Frame["view"],
    journal: [],
    rolls: null,
    rewound: 0,
  };
}

const effects = (...step: Parameters<typeof cuesBetween>) => cuesBetween(...step).map(({ effect }) => effect);

test("a roll sounds its die, then its verdict, then what it cost", () => {
  expect(effects(frame(1), frame(2))).toEqual(["rattle", "land", "failure", "hit"]);
  expect(effects(frame(2), frame(2))).toEqual([]);
});

test("a verdict is good or bad for the crew, and critical only where the face agrees with it", () => {
  const verdict = (check: Partial<CheckView>) => effects(frame(2), frame(3, check))[2];
  expect(verdict({ side: "opponents", success: false })).toBe("success");
  expect(verdict({ rolled: 20 })).toBe("criticalSuccess");
  expect(verdict({ rolled: 20, success: false })).toBe("failure");
  expect(verdict({ rolled: 1, success: false })).toBe("criticalFailure");
});

test("a fast replay gets one cue for a move", () => {
  expect(effects(frame(1), frame(2), 4)).toEqual(["failure"]);
  expect(effects(frame(1), frame(2, {}, { outcome: { result: "failure" } }), 8)).toEqual(["defeat"]);
});
