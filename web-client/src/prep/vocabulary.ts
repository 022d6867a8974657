import { useView } from "../net/context";
import { catalogue } from "../net/loading";
import { rollableSkills } from "../play/skills";
import type { Game } from "./cards";
import { freshId } from "./ids";
import { useSceneDeck } from "./sceneDeck";

/** What a form can name in one game. The built-in lists are empty until the catalogue has arrived. */
export function useVocabulary(game: Game) {
  const view = useView();
  const known = catalogue()?.[game];
  const builtIn = known?.cards ?? [];
  const own = "library" in view ? view.library.cards.filter(({ card }) => card.game === game) : [];
  const scene = useSceneDeck();
  const tracks = scene?.tracks ?? [];
  const cards = [...[...builtIn, ...own].map(({ card }) => card), ...(scene?.cards ?? [])];
  const actions = new Map(cards.filter(({ kind }) => kind === "action").map((card) => [card.id, card]));
  const taken = [...cards, ...tracks].map(({ id }) => id);
  return {
    roles: known?.roles ?? [],
    skills: known ? rollableSkills(known) : [],
    difficulty: known?.dice.difficulty,
    actions: [...actions.values()],
    builtIn,
    own,
    tracks,
    taken,
    newId: (name: string) => freshId(name, "card", taken),
  };
}
