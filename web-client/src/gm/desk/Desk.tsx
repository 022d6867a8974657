import { EyeOff, Layers } from "lucide-preact";
import { useState } from "preact/hooks";
import { gmParts } from "../../games/gm";
import type { Encounter } from "../../games/registry";
import { sceneParts } from "../../games/scene";
import { ReplayOnAir } from "../../overlay/ReplayOnAir";
import { Journal } from "../../play/Journal";
import { LastRoll, Scene, Statuses } from "../../scene";
import { hasCrews, placingOf } from "../../scene/crews";
import { countInPlay } from "../../scene/Statuses";
import { Badge, Panel } from "../../ui";
import { Steady } from "../controls/Steady";
import { useGm } from "../table";
import { Acting } from "./Acting";
import { useActor } from "./actor";
import { CorrectDialog } from "./CorrectDialog";
import { CrewRoster } from "./CrewRoster";
import { crewsAtPlay } from "./crews/atPlay";
import { CrewOrders } from "./crews/CrewOrders";
import { inColumns, inThreeColumns, onPhone } from "./layout";
import { NextStep } from "./NextStep";
import { Pitches } from "./Pitches";
import { SeriesPanel } from "./Series";
import { Notes, ReadNotes } from "./story/Notes";
import { ReadAloud } from "./story/ReadAloud";
import { OnShow } from "./story/ShowTable";
import { Toolbar } from "./Toolbar";
import { TrackControls } from "./TrackControls";
import "./roster.css";
import "./desk.css";
import "./crews/desk.css";
import "./corrections.css";

/** More seats than this leave her notes no room under them. */
const MOST_SEATS_OVER_NOTES = 6;

function countSeats(encounter: Encounter): number {
  const opponents = sceneParts(encounter.kind).opponents?.members(encounter) ?? {};
  return encounter.crew.length + Object.keys(opponents).length;
}

/** The live scene, with the crew on one hand and her orders on the other. */
export function Desk({ encounter }: { encounter: Encounter }) {
  const { table, view, running } = useGm();
  const chosen = useActor(encounter);
  const acting = { actor: chosen.actor, onActor: chosen.onActor };
  const several = hasCrews(encounter);
  // Over her orders, each new status or longer roll would push those down while other crews play.
  const statusesAside = inThreeColumns.value || several;
  const compact = several ? !inColumns.value : onPhone.value;
  const [clearing, setClearing] = useState<number | null>(null);
  const statuses = <Statuses view={view} onClear={(status) => setClearing(status.id)} />;
  const { Roster } = gmParts(encounter.kind);
  const inPlay = countInPlay(encounter);
  const tracked = Object.keys(encounter.tracks ?? {}).length > 0;
  const notes = <Notes encounter={encounter} />;
  const crowded = inThreeColumns.value && countSeats(encounter) > MOST_SEATS_OVER_NOTES;
  return (
    <div
      class={several ? "gm-desk gm-desk-crews" : "gm-desk"}
      style={{ "--entrants": placingOf(encounter).field?.length }}
    >
      <div class={tracked ? "gm-desk-scene gm-desk-tracked" : "gm-desk-scene"}>
        <div class="gm-desk-marks">
          {running && encounter.options.includes("secret_numbers") && (
            <Badge tone="special" icon={EyeOff}>
              Secret numbers: only you see them
            </Badge>
          )}
          <ReplayOnAir />
        </div>
        <Scene view={view} chance={table.meter.value} compact={compact} />
        <TrackControls encounter={encounter} narrow={onPhone.value} />
        {!compact && <LastRoll view={view} />}
        {!statusesAside && statuses}
      </div>
      <Steady class="gm-desk-orders" about={several ? `${encounter.round} ${encounter.phase}` : null}>
        <OnShow />
        {crewsAtPlay(encounter).length > 0 ? (
          <CrewOrders encounter={encounter} chosen={chosen} />
        ) : (
          <>
            <NextStep encounter={encounter} />
            <Pitches encounter={encounter} />
            {running && <Acting encounter={encounter} {...chosen} />}
          </>
        )}
        {crowded && notes}
      </Steady>
      <div class="gm-desk-side" style={{ "--in-play": inPlay }}>
        <div class="gm-desk-roster">
          {!running && <SeriesPanel encounter={encounter} />}
          <CrewRoster encounter={encounter} {...acting} />
          {Roster && <Roster encounter={encounter} {...acting} />}
          {crowded ? <ReadNotes /> : notes}
        </div>
        {statusesAside && inPlay > 0 && (
          <Panel class="gm-desk-statuses" title={`In play · ${inPlay}`} icon={Layers}>
            <div class="gm-desk-tokens">{statuses}</div>
          </Panel>
        )}
      </div>
      <div class="gm-desk-reading">
        <ReadAloud encounter={encounter} />
        <Panel class="gm-desk-journal" title="Journal">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <div class="gm-desk-log" tabIndex={0}>
            <Journal />
          </div>
        </Panel>
      </div>
      <Toolbar encounter={encounter} crew={chosen.crew} />
      {clearing !== null && (
        <CorrectDialog encounter={encounter} status={clearing} onClose={() => setClearing(null)} />
      )}
    </div>
  );
}
