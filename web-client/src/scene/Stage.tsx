import type { ComponentChildren } from "preact";
import { matching } from "../ui/media";
import { CrewStrip } from "./CrewStrip";
import { contestOf, hasCeremony } from "./contest";
import { hasCrews } from "./crews";
import { Now } from "./Deed";
import { LastRoll } from "./LastRoll";
import { OutcomeCard } from "./OutcomeCard";
import { Pitches } from "./Pitches";
import { Scene } from "./Scene";
import { Shown } from "./Shown";
import { Statuses } from "./Statuses";
import { Tracks } from "./Tracks";
import type { SceneView } from "./wording";

const onPhone = matching("(max-width: 560px)");

/** More than these would push the roll off a laptop's screen. */
const MOST_FULL_TRACKS = 4;

/** A larger field needs the crews' room. */
const MOST_WITH_STRIP = 6;

const COMPACT_ROWS = 8;

interface StageProps {
  view: SceneView;
  chance: number | null;
  /** Draws the scene and the roll low. */
  compact?: boolean;
  /** Keeps the roll short, for a narrow column. */
  narrow?: boolean;
  /** Stands on what the GM shows, to close it. */
  closer?: ComponentChildren;
}

/** Everything that an onlooker needs but the story, in one block. The scene makes room for what the GM shows,
 * and at the end for a podium. */
export function Stage({ view, chance, compact = false, narrow = false, closer }: StageProps) {
  const { encounter, showing } = view;
  const low = compact || Boolean(showing);
  const crowded = Object.keys(encounter?.tracks ?? {}).length > MOST_FULL_TRACKS;
  const largeField = hasCrews(encounter) && (contestOf(encounter)?.entrants.length ?? 0) > MOST_WITH_STRIP;
  const outcome = <OutcomeCard view={view} ending={false} everyLoss={false} />;
  const ceremony = hasCeremony(encounter);
  return (
    <div class="stage" data-game={encounter?.kind}>
      {showing && <Shown showing={showing} actions={closer} />}
      {ceremony ? (
        outcome
      ) : (
        <Scene view={view} chance={chance} compact={low} rollLine={false} rows={COMPACT_ROWS} />
      )}
      <Tracks
        encounter={encounter}
        compact={low || crowded || narrow || onPhone.value}
        wide={!(narrow || onPhone.value)}
      />
      <div class="stage-deck">
        <LastRoll view={view} short={compact || narrow || onPhone.value} footer={null} />
        {encounter?.outcome ? (
          !ceremony && outcome
        ) : (
          <div class="stage-now">
            <Now view={view} />
            <Pitches encounter={encounter} />
            <Statuses view={view} />
          </div>
        )}
      </div>
      {!largeField && <CrewStrip view={view} />}
    </div>
  );
}
