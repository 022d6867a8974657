import { Prose } from "../scene/Prose";
import type { SceneView } from "../scene/wording";
import { Name } from "../ui/Name";

/** What the roller says they do. It stands above the bar, which then keeps its height. */
export function Subtitle({ view: { encounter } }: { view: SceneView }) {
  const deed = encounter?.declarations[0] ?? encounter?.last_check;
  if (!deed?.note || encounter?.outcome) return null;
  return (
    <div class="overlay-subtitle">
      <div>
        <b>
          <Name clip>{deed.name}</Name>{" "}
        </b>
        <Prose>{deed.note}</Prose>
      </div>
    </div>
  );
}
