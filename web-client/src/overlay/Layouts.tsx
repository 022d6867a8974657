import type { ComponentChildren } from "preact";
import { CrewStrip, LastRoll, OutcomeCard, Scene, Stage, Statuses, Tracks } from "../scene";
import { contestOf, hasCeremony } from "../scene/contest";
import { hasCrews } from "../scene/crews";
import { Now } from "../scene/Deed";
import { Telling } from "../scene/Passage";
import { Shown } from "../scene/Shown";
import { Interactive } from "../scene/Tap";
import type { SceneView } from "../scene/wording";
import { useFit } from "./fit";
import { LAYOUTS_WITH, type Options } from "./options";
import { Subtitle } from "./Subtitle";

export type Arrangement = Pick<Options, "layout" | "tracks" | "story" | "reactions">;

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

/** The most rows of crews and rivals in the low bar, and in any other compact scene. */
const ROWS = { low: 6, tall: 8 };

const MOST_IN_SMALL_FIELD = 5;

/** What the layout must make room for, where there are several crews or a podium. */
function fieldOf(encounter: SceneView["encounter"]) {
  if (hasCeremony(encounter)) return "ceremony";
  if (!hasCrews(encounter)) return undefined;
  return (contestOf(encounter)?.entrants.length ?? 0) > MOST_IN_SMALL_FIELD ? "large" : "small";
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
  const ceremony = hasCeremony(encounter);
  const rows = layout === "bar" ? ROWS.low : ROWS.tall;
  const scene = !ceremony && <Scene view={view} chance={chance} compact rollLine={false} rows={rows} />;
  const tracks = <Tracks encounter={encounter} compact wide={layout === "bar"} />;
  const latest = encounter.outcome ? (
    <OutcomeCard view={view} ending={false} everyLoss={false} />
  ) : (
    <LastRoll view={view} short={layout !== "roll"} footer={<Now view={view} />} />
  );
  // The bar and the side panel have no room for the passages of a running scene, which the GM reads aloud.
  const headline = shown || (encounter.outcome && story);
  switch (layout) {
    case "track":
      return (
        <>
          {scene || latest}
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
    case "poll":
      return null;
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
              {!ceremony && !hasCrews(encounter) && <CrewStrip view={view} />}
              <Statuses view={view} />
            </>
          )}
        </>
      );
    case "full":
      return (
        <>
          {!shown && story}
          <Stage view={view} chance={chance} narrow={fieldOf(encounter) === "large"} />
        </>
      );
  }
}

export function Layout({ passage, stay, children, ...pieces }: Props) {
  const { encounter } = pieces.view;
  return (
    <Interactive.Provider value={false}>
      <div
        ref={useFit()}
        class={`overlay overlay-${pieces.arrangement.layout} ambient`}
        data-game={encounter?.kind}
        data-field={fieldOf(encounter)}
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
