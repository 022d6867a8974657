import type { Adversary } from "../net/protocol";
import type { PosterArt } from "./cover";

/** How a scene is announced. */
export interface Billing {
  /** Whom the crew is up against. There may be nobody. */
  foes: Pick<Adversary, "name" | "look" | "picture">[];
  /** As in "3 successes in 6 rounds". */
  win: string;
  /** What else loses it, as in "4 hits". */
  lose: string | null;
  /** Where it is not the poster's. */
  art?: PosterArt;
}
