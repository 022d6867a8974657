import type { PosterArt } from "../cover";
import { Space } from "./Space";
import { Starship } from "./Starship";

/** The crew's starship, and one of the opponents' hulls. */
export function starshipPoster(hull: number): PosterArt {
  return { Backdrop: Space, Crew: () => <Starship />, Foe: () => <Starship foe={hull} /> };
}
