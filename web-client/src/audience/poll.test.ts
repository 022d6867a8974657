import { expect, test } from "vitest";
import { sampleCard } from "../overlay/sampleParts";
import { readPoll, tieBreakOf } from "./poll";

const choices = ["stall", "constructor", "geyser"].map((id) => ({ ...sampleCard(id), id }));
const open = { id: 7, choices, votes: null, winner: null };

test("the first listed of a tie leads", () => {
  const poll = readPoll(open, { poll: 7, votes: { geyser: 2, constructor: 2, stall: 1 } });
  expect(poll).toMatchObject({ total: 5, tied: true, leader: { card: { id: "constructor" }, share: 0.4 } });
});

test("another poll's tally counts for nothing, and nothing is ahead without a vote", () => {
  const poll = readPoll(open, { poll: 3, votes: { geyser: 9 } });
  expect(poll?.choices).toMatchObject(choices.map(() => ({ votes: 0, share: 0, ahead: false })));
});

test("a closed poll keeps its own votes, whatever tally comes late", () => {
  const poll = readPoll({ ...open, votes: {}, winner: "stall" }, { poll: 7, votes: { geyser: 9 } });
  expect(poll).toMatchObject({ closed: true, total: 0, leader: { card: { id: "stall" }, ahead: true } });
  expect(poll && tieBreakOf(poll)).toContain("Nobody voted");
});
