import type { ComponentChildren } from "preact";
import type { Encounter } from "../../games/registry";
import { usePictureUrl } from "../../pictures/source";
import "./backdrop.css";

/** The GM's backdrop once it has arrived, and otherwise the game's own. */
export function Scenery({ encounter, children }: { encounter: Encounter; children: ComponentChildren }) {
  const url = usePictureUrl(encounter.story?.backdrop);
  if (!url) return <>{children}</>;
  return (
    <div class="backdrop scenery">
      <img src={url} alt="" />
    </div>
  );
}
