import type { StartPursuit } from "../../../net/types";

export type Mode = StartPursuit["mode"];
type Terms = Pick<StartPursuit, "lead" | "pace" | "gap" | "rounds" | "foe_first">;

interface ModeForm {
  name: string;
  gist: string;
  /** What she may call the other side without naming it. */
  foe: string;
  /** The numbers that it uses, as the form suggests them. */
  suggested: Terms;
}

const UNSET: Terms = { lead: null, pace: 1, gap: null, rounds: null, foe_first: false };

export const MODES: Record<Mode, ModeForm> = {
  run_away: {
    name: "Run away",
    gist: "The crew flees, and must not be caught.",
    foe: "The pursuers",
    suggested: { lead: 2, pace: 1, gap: 4 },
  },
  chase_down: {
    name: "Chase down",
    gist: "The crew must catch someone before the course ends.",
    foe: "The quarry",
    suggested: { lead: 1, pace: 1, gap: null },
  },
  competitive: {
    name: "Competitive",
    gist: "Both sides race for the end of the course.",
    foe: "The rivals",
    suggested: { lead: 0, pace: 1, foe_first: false },
  },
  beat_the_clock: {
    name: "Beat the clock",
    gist: "The crew must finish before the rounds run out.",
    foe: "The clock",
    suggested: { rounds: null },
  },
};

export function inMode(mode: Mode): Terms & { mode: Mode } {
  return { mode, ...UNSET, ...MODES[mode].suggested };
}

/** Without the numbers that its type has no use for. */
export function withoutUnused(setup: StartPursuit): StartPursuit {
  const unused = Object.entries(UNSET).filter(([field]) => !(field in MODES[setup.mode].suggested));
  return { ...setup, ...Object.fromEntries(unused) };
}
