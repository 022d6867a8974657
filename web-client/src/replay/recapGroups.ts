import type { CharacterRecap, Recap } from "../net/protocol";
import { type Crew, crewById, crewsOf } from "../scene/crews";

/** The characters of each of several crews, best placed first, and then the rest. With one crew, that is everyone. */
export function groupsOf({ encounter, characters }: Recap): { crew?: Crew; characters: CharacterRecap[] }[] {
  const crews = crewsOf(encounter).sort((one, other) => one.place - other.place);
  return [
    ...crews.map((crew) => ({
      crew,
      characters: characters.filter((character) => character.crew === crew.id),
    })),
    { characters: characters.filter(({ crew }) => !crewById(encounter, crew)) },
  ].filter((group) => group.characters.length > 0);
}
