import { coverOf } from "../../games/cover";
import type { OutlinedScene } from "../../net/types";
import { Badge, Name } from "../../ui";

/** An adventure's scenes in their order. `warn` marks those that loading it would replace. */
export function Itinerary({ scenes, warn }: { scenes: OutlinedScene[]; warn?: boolean }) {
  return (
    <ol class="adventure-itinerary small" aria-label="Scenes">
      {scenes.map(({ title, game, here }, index) => {
        const { name, noun, icon: Icon, tone } = coverOf(game);
        return (
          <li key={index} class={`tone-${tone}`}>
            <Icon class="toned" size={15} aria-hidden="true" />
            <span class="grow">
              <Name>{title ?? name}</Name> <span class="muted">{noun}</span>
            </span>
            {warn && here && <Badge tone="warn">Replaces yours</Badge>}
          </li>
        );
      })}
    </ol>
  );
}
