import type { Encounter } from "../games/registry";
import { sceneParts } from "../games/scene";
import { Picture } from "../pictures/Picture";
import { crewsOf } from "../scene/crews";
import { Stakes } from "../scene/Passage";
import { Name } from "../ui/Name";

const MOST_NAMED = 3;

/** Who met whom, over the scene's backdrop, and for what. A scene with none of that has no banner. */
export function RecapStory({ encounter }: { encounter: Encounter }) {
  const { story, craft, craft_picture } = encounter;
  const game = sceneParts(encounter.kind);
  const opposition = game.opposition?.(encounter);
  const others = opposition ? [opposition] : Object.values(game.opponents?.members(encounter) ?? {});
  const crews = crewsOf(encounter).length;
  const pictured = craft_picture || story?.backdrop || others.some(({ picture }) => picture);
  return (
    <>
      {(opposition || pictured) && (
        <div class="recap-banner">
          <Picture id={story?.backdrop} alt="" class="recap-backdrop" />
          {crews > 0 ? (
            <Party name={`${crews} crews`} picture={null} tone="accent" />
          ) : (
            <Party name={craft} picture={craft_picture} tone="accent" />
          )}
          {others.length > 0 && <span class="caption">against</span>}
          {others.slice(0, MOST_NAMED).map(({ name, picture }, index) => (
            <Party key={index} name={name} picture={picture} tone="bad" />
          ))}
          {others.length > MOST_NAMED && <span class="caption">and {others.length - MOST_NAMED} more</span>}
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
