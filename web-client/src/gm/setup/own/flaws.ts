import type { Setup } from "../../../games/registry";
import type { Card, CardPreview } from "../../../net/types";
import type { Section } from "./OwnPanel";
import { lackInTracks } from "./ownTracks";
import { isFor, type Occasion } from "./story";

/** Something to put right, and where. */
export interface Flaw {
  section: Section;
  text: string;
  /** Whether the table would refuse the scene as it is. */
  bars?: boolean;
}

interface Known {
  occasions: readonly Occasion[];
  lastRound: number | undefined;
  previewOf(card: Card): CardPreview | undefined;
}

export function firstFlaw({ tracks, cards = [], story }: Setup, known: Known): Flaw | null {
  const { occasions, lastRound = Infinity, previewOf } = known;
  const inTracks = lackInTracks(tracks);
  if (inTracks) return { section: "tracks", text: inTracks, bars: true };
  for (const card of cards) {
    const problem = previewOf(card)?.problem;
    if (problem) return { section: "cards", text: `In the card “${card.name}”: ${problem}`, bars: true };
  }
  const late = story?.rounds?.find(({ round }) => round > lastRound);
  if (late) return { section: "story", text: `Round ${late.round} has a passage, and never comes.` };
  if (story?.endings?.some((ending) => !occasions.some((occasion) => isFor(ending, occasion))))
    return { section: "endings", text: "One of your endings cannot happen." };
  return null;
}
