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

test("a double tap sends one command, and both taps get its answer", async () => {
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
  outbox.answer({ type: "refused", id, code: "unavailable", message: "Redis is away." });
  vi.runAllTimers();
  outbox.resend();
  expect(sent.map((message) => message.id)).toEqual([id, id, id]);
});

test.each(["resend", "retry"])("a move from over five minutes ago is dropped at a %s", async (occasion) => {
  const { outbox, sent, answer, id } = setUp();
  vi.advanceTimersByTime(5 * 60_000 + 1);
  if (occasion === "resend") outbox.resend();
  else outbox.answer({ type: "refused", id, code: "unavailable", message: "Redis is away." });
  vi.runAllTimers();
  expect(sent).toHaveLength(1);
  expect(await answer).toMatchObject({ code: "stale" });
});
