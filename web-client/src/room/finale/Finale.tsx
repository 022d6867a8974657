import { titleOf } from "../../games/scene";
import type { SpectatorView } from "../../net/protocol";
import { Name } from "../../ui/Name";

export function Finale({ view }: { view: SpectatorView }) {
  return (
    <h2 class="room-headline">
      <Name>{view.encounter ? titleOf(view.encounter) : view.name}</Name>
    </h2>
  );
}
