import { Reactions } from "../audience/Reactions";
import { useTable } from "../net/context";
import { Announcer } from "../play/Journal";
import { Interactive } from "../scene/Tap";
import { SoundControls } from "../sound/SoundControls";
import { SoundPrompt } from "../sound/SoundPrompt";
import { Hits, RoundBanner } from "./beats/Banners";
import { Live } from "./beats/Live";
import { Obstacle } from "./beats/Obstacle";
import { Poll } from "./beats/Poll";
import { Ready } from "./beats/Ready";
import { Rolls } from "./beats/Rolls";
import { Story } from "./beats/Story";
import { Tactics } from "./beats/Tactics";
import { Controls, useResting } from "./Controls";
import type { Beat } from "./director/beats";
import type { OnShow } from "./director/director";
import { useShow } from "./director/useShow";
import { Finale } from "./finale/Finale";
import { Lobby } from "./lobby/Lobby";
import { ROOM_SOUND, speaker, useRoomSounds } from "./sounds";
import { TitleCard } from "./title/TitleCard";
import { useAwake } from "./useAwake";

const SEE_THROUGH: Beat["kind"][] = ["scene", "plans", "hit", "round"];

function Drawn({ show: { beat, stage, frame } }: { show: OnShow }) {
  const { view } = frame;
  switch (beat.kind) {
    case "lobby":
      return <Lobby view={view} />;
    case "title":
      return <TitleCard view={view} />;
    case "finale":
      return <Finale view={view} />;
    case "round":
      return view.encounter && <RoundBanner encounter={view.encounter} />;
    case "story":
      return <Story label={beat.label} passage={beat.passage} />;
    case "shown":
      return view.showing ? <Story label="From the GM" passage={view.showing} /> : null;
    case "obstacle":
      return <Obstacle frame={frame} />;
    case "tactics":
      return <Tactics frame={frame} />;
    case "poll":
    case "winner":
      return <Poll encounter={view.encounter} />;
    case "ready":
      return <Ready frame={frame} />;
    case "roll":
      return <Rolls view={view} rolls={beat.rolls} stage={stage ?? "verdict"} />;
    case "hit":
      return <Hits hits={beat.hits} />;
    case "scene":
    case "plans":
      return null;
  }
}

export function Show() {
  const table = useTable();
  const show = useShow(table).value;
  const { beat, stage, frame } = show;
  const resting = useResting();
  useAwake();
  useRoomSounds(show);
  const code = beat.kind !== "lobby" && table.codes.value?.join_code;
  const shaken = beat.kind === "hit" && beat.hits.some(({ side }) => side === "crew");
  return (
    <main
      class="room"
      data-theme="dark"
      data-game={frame.view.encounter?.kind}
      data-beat={beat.kind}
      data-stage={stage ?? undefined}
      data-seq={frame.seq}
      data-heard={table.seq.value}
      data-corner={code ? "" : undefined}
      data-shaken={shaken ? "" : undefined}
      data-resting={resting ? "" : undefined}
    >
      <h1 class="visually-hidden">{frame.view.name}</h1>
      <Interactive.Provider value={false}>
        <Live frame={frame} covered={!SEE_THROUGH.includes(beat.kind)} />
        {/* The poll's cards stay where they are for its winner. */}
        <div key={beat.kind === "poll" || beat.kind === "winner" ? "poll" : beat.id} class="room-beat">
          <Drawn show={show} />
        </div>
      </Interactive.Provider>
      {code && (
        <p class="room-code">
          <span>Join </span>
          <b class="figure">{code}</b>
        </p>
      )}
      <Reactions from={table.reactions} class="room-reactions" />
      <Announcer entries={frame.journal} />
      <SoundPrompt speaker={speaker} />
      <Controls>
        <SoundControls settings={ROOM_SOUND} />
      </Controls>
    </main>
  );
}
