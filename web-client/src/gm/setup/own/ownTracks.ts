import type { Setup } from "../../../games/registry";
import type { Card, Track } from "../../../net/types";
import type { Effect } from "../../../prep/cards";
import { freshId } from "../../../prep/ids";
import { keepingEffects, usesTrack } from "../../../prep/nested";
import { replaced } from "../../lists";
import { freeName } from "../opponents";

export const MOST_TRACKS = 8;

type Tracked = Pick<Setup, "tracks" | "cards" | "story">;

export interface TrackPreset {
  label: string;
  /** What it comes to at the table. */
  gist: string;
  track: Omit<Track, "id">;
  /** The cards that it needs, given its track's id. */
  cards?(track: string): Omit<Card, "id">[];
}

export const TRACK_PRESETS: TrackPreset[] = [
  {
    label: "Points to gather",
    gist: "The crew wins at 5.",
    track: { name: "Data", goal: 5, ends: "success" },
  },
  { label: "An alarm", gist: "The crew loses at 4.", track: { name: "Alarm", goal: 4, ends: "failure" } },
  {
    label: "A clock",
    gist: "It ticks each round, and the crew loses at 5.",
    track: { name: "Countdown", goal: 5, ends: "failure", per_round: 1 },
  },
  { label: "A plain count", gist: "It ends nothing.", track: { name: "Tally" } },
];

/** `taken` are the ids in use outside the scene's own tracks and cards. */
export function withPreset({ tracks = [], cards = [] }: Tracked, preset: TrackPreset, taken: string[]) {
  const ids = [...taken, ...[...tracks, ...cards].map(({ id }) => id)];
  const name = freeName(preset.track.name, tracks);
  // The prefix keeps it from a character who is made later.
  const track = { ...preset.track, name, id: freshId(`track ${name}`, "track", ids) };
  const added = (preset.cards?.(track.id) ?? []).map((card) => {
    const cardName = freeName(card.name, cards);
    return { ...card, name: cardName, id: freshId(cardName, "card", ids) };
  });
  return { tracks: [...tracks, track], cards: [...cards, ...added] };
}

/** An ending that she wrote for the track follows it from success to failure. */
export function withTrack({ tracks = [], story }: Tracked, track: Track): Tracked {
  const index = tracks.findIndex(({ id }) => id === track.id);
  const { ends } = track;
  const edits = { tracks: replaced(tracks, index, track) };
  if (!ends || ends === tracks[index]?.ends || !story?.endings) return edits;
  const endings = story.endings.map((each) => (each.by === track.id ? { ...each, when: ends } : each));
  return { ...edits, story: { ...story, endings } };
}

export function sparing(track: string): (effect: Effect) => boolean {
  return (effect) => effect.do !== "track" || effect.track !== track;
}

/** The scene's cards stay, and neither move it nor wait for it. */
export function withoutTrack({ tracks = [], cards = [] }: Tracked, id: string) {
  const untied = (card: Card): Card => ({
    ...keepingEffects(card, sparing(id)),
    needs: card.needs?.track === id ? null : card.needs,
  });
  return {
    tracks: tracks.filter((track) => track.id !== id),
    cards: cards.map((card) => (usesTrack(card, id) ? untied(card) : card)),
  };
}

export function goalProblem({ start = 0, goal, ends }: Track): string | null {
  return ends && (goal ?? 0) <= start ? "To end the scene, it needs a goal above its start." : null;
}

export function lackInTracks(tracks: readonly Track[] = []): string | null {
  if (tracks.some(({ name }) => !name.trim())) return "Give every track a name.";
  const stuck = tracks.find(goalProblem);
  return stuck ? `Give the track “${stuck.name}” a goal above its start.` : null;
}
