import { expect, test, vi } from "vitest";
import { Band } from "./band";
import { playBeat } from "./bed";
import { LOBBY } from "./lobby";
import type { Mixer } from "./mixer";

vi.mock("./bed", () => ({ beatOfVerse: () => 0, playBeat: vi.fn(() => 0.5) }));
vi.mock("./mixer", () => ({ fade() {} }));
vi.stubGlobal(
  "GainNode",
  class {
    connect() {}
  },
);

/** `wakeAt` returns the time and the tension of each beat that the band then schedules. */
function rehearsal(tension: number) {
  const context = { currentTime: 0 };
  let wake = () => {};
  const at = (_time: number, act: () => void) => {
    wake = act;
  };
  const band = new Band({ context, at } as unknown as Mixer, { flavour: LOBBY, tension });
  function wakeAt(time: number) {
    vi.mocked(playBeat).mockClear();
    context.currentTime = time;
    wake();
    return vi.mocked(playBeat).mock.calls.map(([, at, , , tension]) => ({ at, tension }));
  }
  return { band, wakeAt };
}

test("a page that is two seconds late leaves no gap in the bed", () => {
  expect(rehearsal(0).wakeAt(2)[0]?.at).toBeCloseTo(2.55);
});

test("after a stall the bed goes on from the present, without the beats that it missed", () => {
  const beats = rehearsal(0).wakeAt(60);
  expect(beats.map(({ at }) => at)).toEqual([60.05, 60.55, 61.05, 61.55, 62.05]);
});

test("the bed eases toward a new tension", () => {
  const { band, wakeAt } = rehearsal(0);
  band.tension = 1;
  expect(wakeAt(1).map(({ tension }) => tension)).toEqual([0.05, 0.1]);
});
