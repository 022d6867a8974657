import type { Encounter } from "../../games/registry";
import { Picture } from "../../pictures/Picture";
import { Scenery } from "../../scene/art/Scenery";
import { artOf } from "./art";
import "./vista.css";

/** Behind a whole screen: the GM's picture if she has one, and otherwise where the scene is set. */
export function Vista({ encounter, picture }: { encounter: Encounter; picture: string | null | undefined }) {
  const { Backdrop } = artOf(encounter);
  return (
    <div class="vista">
      <Scenery encounter={encounter}>
        <Backdrop progress={0} />
      </Scenery>
      {picture && <Picture id={picture} alt="" class="vista-picture" fallback={null} />}
    </div>
  );
}
