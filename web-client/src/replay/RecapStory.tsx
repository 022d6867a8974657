import type { Encounter } from "../games/registry";
import { sceneParts } from "../games/scene";
import { Picture } from "../pictures/Picture";
import { Stakes } from "../scene/Passage";
import { Name } from "../ui/Name";

/** Who met whom, over the scene's backdrop, and for what. A scene with none of that has no banner. */
export function RecapStory({ encounter }: { encounter: Encounter }) {
  const { story, craft, craft_picture } = encounter;
  const opposition = sceneParts(encounter.kind).opposition?.(encounter);
  return (
    <>
      {(opposition || story?.backdrop || craft_picture) && (
        <div class="recap-banner">
          <Picture id={story?.backdrop} alt="" class="recap-backdrop" />
          <Party name={craft} picture={craft_picture} tone="accent" />
          {opposition && (
            <>
              <span class="caption">against</span>
              <Party name={opposition.name} picture={opposition.picture} tone="bad" />
            </>
          )}
        </div>
      )}
      <Stakes encounter={encounter} />
    </>
  );
}

function Party({ name, picture, tone }: { name: string; picture: string | null | undefined; tone: string }) {
  return (
    <p class={`recap-party figure tone-${tone}`}>
      <Picture id={picture} alt="" />
      <Name>{name}</Name>
    </p>
  );
}
