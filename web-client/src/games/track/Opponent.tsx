import type { ComponentChildren } from "preact";
import type { Adversary } from "../../net/protocol";
import { Likeness } from "../../scene/art/Likeness";
import { along } from "./Course";
import { courseOf } from "./opposition";
import type { Track } from "./types";

/**
 * It goes evenly to just short of the line, so the crew is ahead of it while it is on pace to win. Where places
 * decide, it stays just short of the rival in the last place that wins.
 */
export function pace({ needed, round, rounds, outcome, successes, podium, field = [] }: Track): number {
  if (outcome?.result === "failure") return Math.max(needed + 1.5, podium ? successes + 1 : successes);
  if (podium) return Math.max(1, field.filter(({ crew }) => !crew)[podium - 1]?.successes ?? 0) - 0.5;
  if (outcome) return Math.min(needed, successes) - 0.5;
  return ((needed - 0.5) * round) / (rounds + 1);
}

/** Where its nose is. A pursuer stays behind and a quarry ahead, by a gap that follows the pace. */
const NOSES: Record<ReturnType<typeof courseOf>, (track: Track) => string> = {
  races: (track) => along(track, pace(track)),
  flees(track) {
    const { outcome, successes } = track;
    if (outcome?.result === "failure") return `calc(${along(track, successes)} - var(--craft) * 0.7)`;
    const mark = outcome ? 0 : Math.max(0, Math.min(successes, pace(track) - 0.75));
    return `calc(${along(track, mark)} - var(--craft) - 0.2em)`;
  },
  pursues(track) {
    const { outcome, successes } = track;
    if (outcome?.result === "failure") return "calc(100% + var(--foe) * 0.4)";
    if (outcome) return along(track, successes);
    const lead = Math.max(0.2, pace(track) + 1 - successes);
    return `min(100%, ${along(track, successes + lead)} + var(--foe))`;
  },
};

interface OpponentProps {
  track: Track;
  opponent: Adversary;
  top?: string;
  /** One of the game's own craft. */
  children: ComponentChildren;
}

/** The GM's opponent, on the course. */
export function Opponent({ track, opponent, top, children }: OpponentProps) {
  const pack = (
    <span class="pack">
      {children}
      {children}
      {children}
    </span>
  );
  return (
    <span
      class="runner runner-opponent afloat"
      data-result={track.outcome?.result}
      style={{ left: NOSES[courseOf(opponent)](track), top }}
    >
      <Likeness look={opponent.look} picture={opponent.picture} foe>
        {pack}
      </Likeness>
    </span>
  );
}
