import type { Card, Ending, Passage, Story, Track } from "../../../net/types";
import { everyEffect } from "../../../prep/nested";

function isWritten({ title, text, picture }: Passage): boolean {
  return Boolean(title || text?.trim() || picture);
}

function isPrepared(ending: Ending): boolean {
  const { percent, wrecked, xp, next } = ending;
  return isWritten(ending) || [percent, wrecked, xp, next].some((value) => value != null);
}

/** How many parts of it she has filled in, but for the endings. */
export function partsWritten(story: Story | null | undefined): number {
  const { stakes, backdrop, opening, rounds = [], handouts = [] } = story ?? {};
  const passages = [opening ?? {}, ...rounds, ...handouts].filter(isWritten);
  return [stakes?.trim(), backdrop, ...passages].filter(Boolean).length;
}

/** Without what she added and left empty, and without links to scenes that are gone. */
export function finishedStory(story: Story | null | undefined, scenes: readonly string[]): Story | null {
  if (!story) return null;
  const linked = <T extends Ending | Story>(part: T): T =>
    part.next && !scenes.includes(part.next) ? { ...part, next: null } : part;
  const finished = linked({
    ...story,
    opening: story.opening && isWritten(story.opening) ? story.opening : null,
    rounds: (story.rounds ?? []).filter(isWritten),
    endings: (story.endings ?? []).map(linked).filter(isPrepared),
    handouts: (story.handouts ?? []).filter(isWritten),
  });
  return partsWritten(finished) > 0 || finished.endings.length > 0 || finished.next ? finished : null;
}

/** One way in which a scene can end. */
export interface Occasion {
  when: Ending["when"];
  by?: string | null;
  label: string;
}

export function isFor(ending: Pick<Ending, "when" | "by">, occasion: Pick<Ending, "when" | "by">): boolean {
  return ending.when === occasion.when && (ending.by ?? null) === (occasion.by ?? null);
}

/** The ways in which these tracks and cards end a scene. */
export function ownOccasions(tracks: readonly Track[], cards: readonly Card[]): Occasion[] {
  const reached = tracks.flatMap(({ id, name, goal, ends }) =>
    ends ? [{ when: ends, by: id, label: `${name} reaches ${goal}` }] : [],
  );
  const played = cards.flatMap((card) => {
    const results = everyEffect(card).flatMap((effect) => (effect.do === "end" ? [effect.result] : []));
    return [...new Set(results)].map((when) => ({
      when,
      by: card.id,
      label: `${card.name} ends it in ${when}`,
    }));
  });
  return [...reached, ...played];
}
