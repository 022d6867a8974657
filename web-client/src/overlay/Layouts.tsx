import type { ComponentChildren } from "preact";
import { CrewStrip, LastRoll, OutcomeCard, Scene, Stage, Statuses } from "../scene";
import { Now } from "../scene/Deed";
import { Interactive } from "../scene/Tap";
import type { SceneView } from "../scene/wording";
import { useFit } from "./fit";
import type { Options } from "./options";

interface Props {
  layout: Options["layout"];
  view: SceneView;
  chance?: number | null;
  /** Slides in, or fades out at the end of its time. */
  passage?: "arriving" | "leaving" | undefined;
  /** Stands at the top of the layout. */
  children?: ComponentChildren;
}

function Pieces({ layout, view, chance = null }: Props) {
  const track = <Scene view={view} chance={chance} compact rollLine={false} />;
  const latest = view.encounter?.outcome ? (
    <OutcomeCard view={view} />
  ) : (
    <LastRoll view={view} short={layout !== "roll"} footer={<Now view={view} />} />
  );
  switch (layout) {
    case "track":
      return track;
    case "roll":
      return latest;
    case "crew":
      return <CrewStrip view={view} />;
    case "bar":
      return (
        <>
          {track}
          {latest}
        </>
      );
    case "side":
      return (
        <>
          {track}
          {latest}
          <CrewStrip view={view} />
          <Statuses view={view} />
        </>
      );
    case "full":
      return <Stage view={view} chance={chance} />;
  }
}

export function Layout({ layout, view, chance = null, passage, children }: Props) {
  return (
    <Interactive.Provider value={false}>
      <div
        ref={useFit()}
        class={`overlay overlay-${layout} ambient`}
        data-game={view.encounter?.kind}
        data-passage={passage}
      >
        <div class="overlay-flags">{children}</div>
        <div class="overlay-pieces">
          <Pieces layout={layout} view={view} chance={chance} />
        </div>
      </div>
    </Interactive.Provider>
  );
}
