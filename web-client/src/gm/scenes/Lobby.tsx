import { Clapperboard, QrCode, Users } from "lucide-preact";
import { Picture } from "../../pictures/Picture";
import { Badge, Name, Panel } from "../../ui";
import { ReadyMade } from "../adventures/ReadyMade";
import { OnShow, ShowTable } from "../desk/story/ShowTable";
import { AddCharacters } from "../people/Characters";
import { JoinCard } from "../people/JoinCard";
import { LinkMark } from "../people/LinkMark";
import { useGm } from "../table";
import { GameCards } from "./GameCards";
import { ReadyToStart } from "./PreparedScenes";

function Muster() {
  const { view, isConnected } = useGm();
  const sheets = Object.values(view.characters);
  const choosing = Object.entries(view.players).filter(([id]) => !sheets.some(({ player }) => player === id));
  if (sheets.length + choosing.length === 0) {
    return (
      <p class="muted small grow">
        Nobody is aboard yet. Players can make their own characters
        {view.library.scenes.length === 0 ? ", or take an adventure’s." : " as they join."}
      </p>
    );
  }
  return (
    <ul class="gm-muster grow">
      {sheets.map(({ id, label, player, picture }) => (
        <li key={id} class={picture ? "gm-tile gm-mustered" : "gm-tile"}>
          <Picture id={picture} alt="" />
          <span class="figure">
            <Name clip>{label}</Name>
          </span>
          <span class="gm-seat-state">
            <Name clip>{(player && view.players[player]) || "Free to take"}</Name>
            {player && <LinkMark connected={isConnected(player)} />}
          </span>
        </li>
      ))}
      {choosing.map(([id, name]) => (
        <li key={id} class="gm-tile">
          <Name clip>{name}</Name>
          <span>
            <Badge tone="warn">Choosing a character</Badge>
          </span>
        </li>
      ))}
    </ul>
  );
}

/** The bridge before the first scene: let people in, muster the crew, launch. */
export function Lobby() {
  const { view } = useGm();
  const prepared = view.library.scenes.length > 0;
  const empty = !prepared && Object.keys(view.characters).length === 0;
  return (
    <div class="gm-page stack">
      <div class="gm-lobby">
        <Panel title="Invite the players" icon={QrCode} actions={<ShowTable />}>
          <OnShow />
          <JoinCard />
        </Panel>
        <Panel title="Muster the crew" icon={Users} actions={<AddCharacters />}>
          <Muster />
        </Panel>
        {empty && <ReadyMade brief />}
        {prepared && (
          <Panel title="Ready to start" icon={Clapperboard} tone="warn">
            <ReadyToStart />
          </Panel>
        )}
      </div>
      <GameCards />
      {!prepared && !empty && <ReadyMade />}
    </div>
  );
}
