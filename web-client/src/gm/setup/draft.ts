import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { GameKind, Setup } from "../../games/registry";
import { type Option, setupParts } from "../../games/setup";
import { useLoad } from "../../net/loading";
import type { Appraisal, Card } from "../../net/types";
import type { Chances } from "../../odds/CrewChances";
import { untold } from "../../odds/question";
import { sameCard } from "../../prep/ids";
import { type SceneDeck, usePreviews, withCard } from "../../prep/sceneDeck";
import { useGm } from "../table";
import { holdsWriting, useEdits } from "./edits";
import { firstFlaw } from "./own/flaws";
import { joining, usualChoice } from "./own/library";
import type { Section } from "./own/OwnPanel";
import { finishedStory, ownOccasions } from "./own/story";
import { forTonight, freshSetup, isPlanned, withoutLostCards } from "./setup";
import { useShelves, useStock } from "./stock";

/** A scene being set up, and what the rules make of it. */
export function useDraft(game: GameKind, base: Setup | undefined, name: string, satOut: readonly string[]) {
  const { table, view } = useGm();
  const [suggestedCr, setSuggestedCr] = useState(1);
  const [section, showSection] = useState<Section | null>(null);
  const { edits, since, change, discard } = useEdits(game, name);
  const chances = useSignal<Chances>(null);
  const shelves = useShelves(game);
  const first = base ?? { ...freshSetup(game, view, suggestedCr, satOut), library: usualChoice(shelves) };
  const { declined = [], written: _written, ...changed } = edits ?? {};
  const typed = { ...first, ...changed } as Setup;
  const tonight = withoutLostCards(forTonight(typed, view), useStock(game).has);
  const { cards = [], tracks = [] } = typed;
  const isOwn = (card: Card) => cards.some((own) => sameCard(own, card));
  const library = joining(typed.library, shelves);
  const parts = setupParts(tonight);
  // A saved scene has had her answer to whatever the form suggested for it.
  const answered = [...declined, ...((base && parts.suggested?.(forTonight(base, view), view)) ?? [])];
  const suggested = parts.suggested?.(tonight, view).filter((option) => !answered.includes(option)) ?? [];
  const options = [...new Set([...(typed.options ?? []), ...suggested])];
  const setup = { ...tonight, library, options, carry: edits?.carry ?? tonight.carry };

  const scenes = view.library.scenes.map(({ id }) => id);
  const finished = { ...(parts.finished?.(setup) ?? setup), story: finishedStory(setup.story, scenes) };
  const bare = untold(finished);
  const joins = (card: Card) => library.includes(card.id) || isPlanned(card, setup, shelves);
  const movers = parts.movers?.asCards(setup) ?? [];
  const deck = [...shelves.library.filter((card) => joins(card) && !isOwn(card)), ...cards, ...movers];
  const occasions = [...parts.endings.rows, ...ownOccasions(tracks, deck)];
  const previews = usePreviews({ cards, tracks });
  const { previewOf } = previews;
  const flaw = firstFlaw(finished, { occasions, previewOf, lastRound: parts.lastRound?.(setup) });
  const lack = flaw?.bars ? flaw.text : parts.lack(setup);

  const appraisal = useLoad(
    async (signal) => {
      if (lack) return null;
      const answer = await table.request<Appraisal>("appraisal", { json: bare, signal });
      setSuggestedCr(answer.suggested_cr);
      return answer;
    },
    [JSON.stringify([bare, lack, view.characters, view.library.cards, view.conditions])],
  );

  const sceneDeck: SceneDeck = {
    cards,
    tracks,
    library,
    previewOf,
    keep: (card) => change({ cards: withCard(cards, card) }),
    shelved: (card) =>
      change({ cards: cards.filter((own) => !sameCard(own, card)), library: [...library, card.id] }),
  };

  return {
    /** As the form shows it, with whatever she has added and not yet filled in. */
    setup,
    /** As it is sent. */
    finished,
    /** The same to keep for later, when it will take the roles that the crew has then unless she named some. */
    toKeep: {
      ...finished,
      roles: typed.roles && Object.keys(typed.roles).length > 0 ? setup.roles : {},
      carry: typed.carry,
    },
    /** What must be filled in before the rules can say anything. */
    lack,
    flaw,
    appraisal,
    /** Written by the odds, and read beside each crew. */
    chances,
    tick(option: Option, ticked: boolean) {
      const others = (typed.options ?? []).filter((other) => other !== option);
      if (ticked) change({ options: [...others, option] });
      else change({ options: others, declined: [...new Set([...declined, option])] });
    },
    sceneDeck,
    previews,
    /** Her cards that are in it: its own, the library's that join, and whatever stands in for cards. */
    deck,
    /** Whether a built-in or library card lies under this one. */
    covers: (card: Card) => [...shelves.builtIn, ...shelves.library].some((other) => sameCard(other, card)),
    /** The ways in which it can end. */
    occasions,
    /** The open part of "Make it your own". */
    section,
    showSection,
    edited: edits !== undefined,
    written: holdsWriting(edits),
    since,
    change,
    /** A change that holds her writing, and so outlasts the tab. */
    write: (more: Partial<Setup>) => change({ ...more, written: true }),
    discard,
  };
}

export type Draft<S extends Setup = Setup> = Omit<
  ReturnType<typeof useDraft>,
  "setup" | "change" | "write"
> & {
  setup: S;
  change(edits: Partial<S>): void;
  write(edits: Partial<S>): void;
};
