import type { SpectatorView } from "../../net/protocol";
import { Name } from "../../ui/Name";

export function Lobby({ view }: { view: SpectatorView }) {
  return (
    <h2 class="room-headline">
      <Name>{view.name}</Name>
    </h2>
  );
}
