import type { Encounter } from "../games/registry";
import { sceneParts } from "../games/scene";
import { Name } from "../ui/Name";

/** The opponent's name, and what the crew does about it. It stays in a corner, where no name is too long. */
export function OpponentPlate({ encounter }: { encounter: Encounter }) {
  const opposition = sceneParts(encounter.kind).opposition?.(encounter);
  if (!opposition) return null;
  return (
    <p class="opponent-plate">
      <span class="caption">{opposition.verb} </span>
      <b class="figure">
        <Name clip>{opposition.name}</Name>
      </b>
    </p>
  );
}
