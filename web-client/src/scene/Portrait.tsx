import { Picture } from "../pictures/Picture";
import type { SceneView } from "./wording";

/** A character's picture, at the size of a line of text. Anyone else has none. */
export function Portrait({ view, id }: { view: SceneView; id: string }) {
  const character = Object.hasOwn(view.characters, id) ? view.characters[id] : undefined;
  return <Picture id={character?.picture} alt="" class="portrait" />;
}
