import type { ComponentChildren } from "preact";
import { CrewStrip, LastRoll, OutcomeCard, Scene, Stage, Statuses, Tracks } from "../scene";
import { Now } from "../scene/Deed";
import { Telling } from "../scene/Passage";
import { Shown } from "../scene/Shown";
import { Interactive } from "../scene/Tap";
import type { SceneView } from "../scene/wording";
import { useFit } from "./fit";
import { LAYOUTS_WITH, type Options } from "./options";
import { Subtitle } from "./Subtitle";

export type Arrangement = Pick<Options, "layout" | "tracks" | "story">;

interface Props {
  arrangement: Arrangement;
  view: SceneView;
  chance?: number | null;
  /** Slides in, or fades out at the end of its time. */
  passage?: "arriving" | "leaving" | undefined;
  /** How long it stays once it is leaving, in milliseconds. */
  stay?: number;
  /** Stands at the top of the layout. */
  children?: ComponentChildren;
}

/** Whether the layout draws this part: as its own widget, or beside the scene unless the URL turns it off. */
export function draws(arrangement: Arrangement, part: keyof typeof LAYOUTS_WITH): boolean {
  const { widget, beside } = LAYOUTS_WITH[part];
  return arrangement.layout === widget || (beside.includes(arrangement.layout) && arrangement[part] === "on");
}

function Pieces({ arrangement, view: whole, chance = null }: Props) {
  const { layout } = arrangement;
  const told = draws(arrangement, "story");
  const encounter =
    whole.encounter && !draws(arrangement, "tracks") ? { ...whole.encounter, tracks: {} } : whole.encounter;
  const view = { ...whole, encounter, showing: told ? whole.showing : null };
  const shown = view.showing && <Shown key={view.showing.seq} showing={view.showing} />;
  if (!encounter) return <>{shown}</>;
  const story = shown || (told && <Telling encounter={encounter} />);
  const scene = <Scene view={view} chance={chance} compact rollLine={false} />;
  const tracks = <Tracks encounter={encounter} compact wide={layout === "bar"} />;
  const latest = encounter.outcome ? (
    <OutcomeCard view={view} ending={false} />
  ) : (
    <LastRoll view={view} short={layout !== "roll"} footer={<Now view={view} />} />
  );
  // The bar and the side panel have no room for the passages of a running scene, which the GM reads aloud.
  const headline = shown || (encounter.outcome && story);
  switch (layout) {
    case "track":
      return (
        <>
          {scene}
          {tracks}
        </>
      );
    case "roll":
      return latest;
    case "crew":
      return <CrewStrip view={view} />;
    case "clocks":
      return <Tracks encounter={encounter} />;
    case "story":
      return <>{story}</>;
    case "bar":
      return (
        <>
          {headline || <Subtitle view={view} />}
          {tracks}
          {scene}
          {latest}
        </>
      );
    case "side":
      return (
        <>
          {scene}
          {tracks}
          {latest}
          {headline || (
            <>
              <CrewStrip view={view} />
              <Statuses view={view} />
            </>
          )}
        </>
      );
    case "full":
      return (
        <>
          {!shown && story}
          <Stage view={view} chance={chance} />
        </>
      );
  }
}

export function Layout({ passage, stay, children, ...pieces }: Props) {
  return (
    <Interactive.Provider value={false}>
      <div
        ref={useFit()}
        class={`overlay overlay-${pieces.arrangement.layout} ambient`}
        data-game={pieces.view.encounter?.kind}
        data-passage={passage}
        style={{ "--stay": `${stay ?? 0}ms` }}
      >
        <div class="overlay-flags">{children}</div>
        <div class="overlay-pieces">
          <Pieces {...pieces} />
        </div>
      </div>
    </Interactive.Provider>
  );
}
