import { EyeOff, Layers } from "lucide-preact";
import { useState } from "preact/hooks";
import { gmParts } from "../../games/gm";
import type { Encounter } from "../../games/registry";
import { ReplayOnAir } from "../../overlay/ReplayOnAir";
import { Journal } from "../../play/Journal";
import { LastRoll, Scene, Statuses } from "../../scene";
import { countInPlay } from "../../scene/Statuses";
import { Badge, matching, Panel } from "../../ui";
import { useGm } from "../table";
import { Acting } from "./Acting";
import { useActor } from "./actor";
import { CorrectDialog } from "./CorrectDialog";
import { CrewRoster } from "./CrewRoster";
import { NextStep } from "./NextStep";
import { Pitches } from "./Pitches";
import { Notes } from "./story/Notes";
import { ReadAloud } from "./story/ReadAloud";
import { OnShow } from "./story/ShowTable";
import { Toolbar } from "./Toolbar";
import { TrackControls } from "./TrackControls";
import "./roster.css";
import "./desk.css";

const onPhone = matching("(max-width: 559px)");
/** The journal is then under the scene, so the statuses stand aside. */
const inThreeColumns = matching("(min-width: 1000px) and (min-height: 540px)");

/** The live scene, with the crew on one hand and her orders on the other. */
export function Desk({ encounter }: { encounter: Encounter }) {
  const { table, view, running } = useGm();
  const { next, ...acting } = useActor(encounter);
  const [clearing, setClearing] = useState<number | null>(null);
  const statuses = <Statuses view={view} onClear={(status) => setClearing(status.id)} />;
  const { Roster } = gmParts(encounter.kind);
  const inPlay = countInPlay(encounter);
  return (
    <div class="gm-desk">
      <div class="gm-desk-scene">
        <div class="gm-desk-marks">
          {running && encounter.options.includes("secret_numbers") && (
            <Badge tone="special" icon={EyeOff}>
              Secret numbers: only you see them
            </Badge>
          )}
          <ReplayOnAir />
        </div>
        <Scene view={view} chance={table.meter.value} compact={onPhone.value} />
        <TrackControls encounter={encounter} narrow={onPhone.value} />
        {!onPhone.value && <LastRoll view={view} />}
        {!inThreeColumns.value && statuses}
      </div>
      <div class="gm-desk-orders">
        <OnShow />
        <NextStep encounter={encounter} />
        <Pitches encounter={encounter} />
        {running && <Acting encounter={encounter} {...acting} next={next} />}
      </div>
      <div class="gm-desk-side">
        <div class="gm-desk-roster">
          <CrewRoster encounter={encounter} {...acting} />
          <Roster encounter={encounter} {...acting} />
          <Notes encounter={encounter} />
        </div>
        {inThreeColumns.value && inPlay > 0 && (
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
      <Toolbar encounter={encounter} />
      {clearing !== null && (
        <CorrectDialog encounter={encounter} status={clearing} onClose={() => setClearing(null)} />
      )}
    </div>
  );
}
