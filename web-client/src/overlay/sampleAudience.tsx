import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Counts } from "../audience/bursts";
import { REACTIONS } from "../audience/Mark";
import { type Poll, readPoll } from "../audience/poll";
import { Reactions } from "../audience/Reactions";
import { sampleCard } from "./sampleParts";

const CHOICES = [
  ["debris_cloud", "Debris Cloud", [9, 31, 52]],
  ["rogue_meteoroid", "Rogue Meteoroid", [6, 38, 87]],
  ["magical_anomaly", "Magical Anomaly", [3, 17, 29]],
] as const;

const BEATS = 4;
const REACT_EVERY_MS = 700;

/** Three beats of voting, and one with the winner. */
export function samplePoll(beat: number): Poll | null {
  const step = (beat - 1) % BEATS;
  const closed = step === BEATS - 1;
  const votes = Object.fromEntries(
    CHOICES.map(([id, , counts]) => [id, counts[closed ? step - 1 : step] ?? 0]),
  );
  const choices = CHOICES.map(([id, name]) => ({ ...sampleCard(name), id, drawing: id }));
  return readPoll({ id: 1, choices, votes, winner: closed ? "rogue_meteoroid" : null });
}

export function SampleReactions() {
  const heard = useMemo(() => signal<{ counts: Counts } | null>(null), []);
  useEffect(() => {
    let sent = 0;
    const timer = setInterval(() => {
      sent += 1;
      heard.value = { counts: { [REACTIONS[sent % REACTIONS.length] ?? "cheer"]: 1 + (sent % 3) } };
    }, REACT_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return <Reactions from={heard} />;
}
