import { beforeEach, expect, test, vi } from "vitest";
import type { CommandMessage } from "./types";

vi.stubGlobal("addEventListener", () => {});
const { Outbox } = await import("./outbox");

const ROLL = { type: "roll", by: "kit" } as const;

function setUp() {
  const sent: CommandMessage[] = [];
  const outbox = new Outbox(
    expect.getState().currentTestName ?? "",
    (message) => sent.push(message),
    vi.fn(),
  );
  return { outbox, sent, answer: outbox.post(ROLL), id: sent[0]?.id ?? "" };
}

beforeEach(() => {
  vi.useFakeTimers();
});

test("an impatient repeat sends one command, and both taps get its answer", async () => {
  const { outbox, sent, answer, id } = setUp();
  const second = outbox.post({ ...ROLL });
  outbox.answer({ type: "refused", id, code: "illegal", message: "Not now." });
  expect(sent).toHaveLength(1);
  expect(await second).toBe(await answer);
});

test("an accepted command waits for its view", async () => {
  const { outbox, answer, id } = setUp();
  outbox.answer({ type: "accepted", id, seq: 8 });
  outbox.reach(7);
  expect(outbox.waiting.value).toHaveLength(1);
  outbox.reach(9);
  expect(outbox.waiting.value).toHaveLength(0);
  expect(await answer).toMatchObject({ seq: 8 });
});

test("an unknown outcome and a new socket both resend under the same id", () => {
  const { outbox, sent, id } = setUp();
  outbox.answer({ type: "refused", id, code: "unavailable", message: "The store is away." });
  vi.runAllTimers();
  outbox.resend();
  expect(sent.map((message) => message.id)).toEqual([id, id, id]);
});

const DECLARE = { type: "declare", by: "kit", skill: "piloting" } as const;

function chooseThenRoll() {
  const sent: CommandMessage[] = [];
  const outbox = new Outbox(
    expect.getState().currentTestName ?? "",
    (message) => sent.push(message),
    vi.fn(),
  );
  void outbox.post(DECLARE, 5);
  return { outbox, sent, roll: outbox.post(ROLL, 5), id: sent[0]?.id ?? "" };
}

test("a roll waits for the declaration that it was tapped on, and is meant for that", () => {
  const { outbox, sent, id } = chooseThenRoll();
  outbox.resend();
  expect(sent.map(({ command }) => command.type)).toEqual(["declare", "declare"]);
  outbox.answer({ type: "accepted", id, seq: 7 });
  outbox.reach(9);
  expect(sent.at(-1)).toMatchObject({ command: ROLL, seen: 7 });
});

test("a roll falls with the declaration that it was tapped on", async () => {
  const { outbox, sent, roll, id } = chooseThenRoll();
  outbox.answer({ type: "refused", id, code: "stale", message: "Too late." });
  expect(await roll).toMatchObject({ code: "stale" });
  expect(sent).toHaveLength(1);
  expect(outbox.waiting.value).toEqual([]);
});

test("going back to a first choice is no repeat of it", () => {
  const { outbox } = setUp();
  for (const luck of [1, 2, 1, 1]) void outbox.post({ ...DECLARE, luck }, 5);
  expect(outbox.waiting.value.slice(1).map(({ message }) => message.command)).toMatchObject([
    { luck: 1 },
    { luck: 2 },
    { luck: 1 },
  ]);
});

test("a command is overdue once it has waited a second", () => {
  const { outbox } = setUp();
  expect(outbox.overdue.value).toEqual([]);
  vi.advanceTimersByTime(1000);
  expect(outbox.overdue.value).toEqual([ROLL]);
});
