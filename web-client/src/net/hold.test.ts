import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Hold } from "./hold";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("what follows a held message waits behind it, and does not lengthen the wait", () => {
  const seen: string[] = [];
  const hold = new Hold<string>((message) => seen.push(message));
  hold.pass("before", 0);
  hold.pass("roll", 1000);
  vi.advanceTimersByTime(900);
  hold.pass("second roll", 1000);
  hold.pass("declaration", 0);
  expect(seen).toEqual(["before"]);
  vi.advanceTimersByTime(100);
  expect(seen).toEqual(["before", "roll", "second roll", "declaration"]);
  expect(hold.holding.value).toBe(false);
});
