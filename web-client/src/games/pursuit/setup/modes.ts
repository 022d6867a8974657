import type { StartPursuit } from "../../../net/types";
import { SHORT_COURSE } from "./course";

export type Mode = StartPursuit["mode"];
type Terms = Pick<StartPursuit, "lead" | "pace" | "gap" | "rounds" | "foe_first">;

interface ModeForm {
  name: string;
  gist: string;
  /** What she may call the other side without naming it. */
  foe: string;
  /** The numbers that it uses, as the form suggests them. */
  suggested: Terms;
  /** For a large party, which needs more points from each turn and would seldom win at the usual pace. */
  eased?: Terms;
}

const LARGE_PARTY = 5;
const UNSET: Terms = { lead: null, pace: 1, gap: null, rounds: null, foe_first: false };

export const MODES: Record<Mode, ModeForm> = {
  run_away: {
    name: "Run away",
    gist: "The crew flees, and must not be caught.",
    foe: "The pursuer",
    suggested: { lead: 2, pace: 1, gap: 4 },
  },
  chase_down: {
    name: "Chase down",
    gist: "The crew must catch someone before the course ends.",
    foe: "The quarry",
    suggested: { lead: 1, pace: 1, gap: null },
    eased: { lead: 2, pace: 0.75 },
  },
  competitive: {
    name: "Competitive",
    gist: "Both sides race for the end of the course.",
    foe: "The rival",
    suggested: { lead: 0, pace: 1, foe_first: false },
    eased: { pace: 0.75 },
  },
  beat_the_clock: {
    name: "Beat the clock",
    gist: "The crew must finish before the rounds run out.",
    foe: "The clock",
    suggested: { rounds: null },
  },
};

function suggestedRounds(length: number): number {
  return (length || SHORT_COURSE) + 1;
}

/** The type, with the numbers that give a built course a fair chance. */
export function inMode(mode: Mode, length = 0, partySize = 0): Terms & { mode: Mode } {
  const { suggested, eased } = MODES[mode];
  const rounds = "rounds" in suggested ? suggestedRounds(length) : null;
  return { mode, ...UNSET, ...suggested, ...(partySize >= LARGE_PARTY && eased), rounds };
}

/** The rounds follow the length of the course, until she sets them herself. */
export function withRoundsFollowing(
  setup: StartPursuit,
  edits: Partial<StartPursuit>,
): Partial<StartPursuit> {
  if (!edits.obstacles || setup.rounds !== suggestedRounds(setup.obstacles.length)) return edits;
  return { ...edits, rounds: suggestedRounds(edits.obstacles.length) };
}

/** Without the numbers that its type has no use for. */
export function withoutUnused(setup: StartPursuit): StartPursuit {
  const unused = Object.entries(UNSET).filter(([field]) => !(field in MODES[setup.mode].suggested));
  return { ...setup, ...Object.fromEntries(unused) };
}
