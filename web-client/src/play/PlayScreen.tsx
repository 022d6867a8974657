import { IdCard, Joystick, ScrollText, Users } from "lucide-preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { TableMark } from "../app/TableMark";
import { GameArt } from "../games/GameArt";
import { gameFor, playParts } from "../games/play";
import { useTable, useView } from "../net/context";
import type { PlayerView, SheetView } from "../net/types";
import { CrewStrip, LastRoll, Narration, Scene, Statuses, Tracks } from "../scene";
import { CrewMark } from "../scene/CrewMark";
import { crewOfMember } from "../scene/crews";
import { Showing } from "../scene/Showing";
import { Chips, Logo, lazy, matching, Name, Tabs } from "../ui";
import { Cheering } from "./Cheering";
import { callsOn, stepOf } from "./calls";
import { useCue } from "./cue";
import { Help } from "./Help";
import { headlineOf } from "./headline";
import { Announcer, Corrections, Journal } from "./Journal";
import { Menu } from "./Menu";
import { MoveTab } from "./MoveTab";
import { PitchDialog } from "./Pitch";
import { realDice } from "./Roller";
import { Roster } from "./Roster";
import { Sheet } from "./Sheet";
import { Suspense } from "./Suspense";
import { useCharacter } from "./useCharacter";
import "./screen.css";

const TABS = [
  { id: "move", label: "Move", icon: Joystick },
  { id: "crew", label: "Crew", icon: Users },
  { id: "journal", label: "Journal", icon: ScrollText },
  { id: "sheet", label: "Sheet", icon: IdCard },
] as const;

const CrewRecord = lazy(() => import("../campaign/CrewRecord").then((module) => module.CrewRecord));

const wide = matching("(min-width: 880px) and (min-height: 520px)");

export function PlayScreen() {
  const view = useView() as PlayerView;
  const player = useTable().seat.value?.player;
  const sheets = Object.values(view.characters);
  const [first, ...rest] = sheets.filter((sheet) => sheet.player === player);
  if (first) return <Console view={view} mine={[first, ...rest]} />;
  return (
    <div class="play-screen">
      <header class="play-cue">
        <Logo />
        <div class="grow">
          <h1>Who are you playing?</h1>
          <p>
            <Name clip>{view.name}</Name> <TableMark />
          </p>
        </div>
        <Menu view={view} />
      </header>
      <main class="play-lobby stack">
        <div class="poster-frame">
          <GameArt game={view.encounter?.kind ?? gameFor(sheets[0])} />
        </div>
        <Showing showing={view.showing} />
        <Roster view={view} />
      </main>
    </div>
  );
}

function Console({ view, mine }: { view: PlayerView; mine: [SheetView, ...SheetView[]] }) {
  const table = useTable();
  const offers = table.offers.value;
  const [tab, setTab] = useState<(typeof TABS)[number]["id"]>("move");
  const [pitching, setPitching] = useState<SheetView | null>(null);
  const { encounter } = view;
  const turnOf = (id: string) => offers?.turns.find(({ by }) => by === id);
  const { sheet, choose, inScene } = useCharacter(view, mine, () => setTab("move"));
  const turn = turnOf(sheet.id);
  const ownCrew = crewOfMember(encounter, sheet.id);
  const crew = ownCrew?.id;
  const cue = headlineOf(view, offers, sheet.id);
  const { up, move } = callsOn(view, offers, mine);
  const controls = [
    stepOf(encounter, sheet.id),
    cue.active,
    Boolean(turn?.pending),
    Boolean(turn?.assist),
  ].join();

  useCue(move);
  useEffect(() => {
    if (move === null) return;
    // Someone in the middle of a form keeps it; the cue above tells them.
    if (document.querySelector("dialog[open]")) return;
    setTab("move");
    if (!up.includes(sheet.id)) choose(up[0]);
  }, [move]);
  useLayoutEffect(() => {
    const goesOn = tab === "move" && encounter && playParts(encounter.kind).onToNext;
    if (goesOn && up[0] && !up.includes(sheet.id)) choose(up[0]);
  }, [up.join()]);
  useLayoutEffect(() => {
    document.querySelector(".play-tabs > .tab-panel")?.scrollTo(0, 0);
  }, [tab, tab === "move" && controls, sheet.id, pitching]);

  // Someone who sits this scene out has no move to look for.
  const characters = (tab === "move" && inScene.includes(sheet) ? inScene : mine).map(({ id, label }) => {
    const own = crewOfMember(encounter, id);
    const calls = own ? up.includes(id) : turnOf(id)?.active;
    return {
      value: id,
      label: (
        <span class="entrant-name">
          {own && <CrewMark crew={own} />}
          <Name clip>{label}</Name>
        </span>
      ),
      detail: calls ? "▶" : turnOf(id)?.assist && "assist",
    };
  });
  const rolling = tab === "move" && turn?.pending;
  const typing = realDice.value && rolling;
  const me = mine.map(({ id }) => id);
  return (
    <div class="play-screen">
      <header class={cue.active ? "play-cue play-cue-active" : "play-cue"}>
        <cue.icon size={22} aria-hidden="true" />
        <div class="grow" role="status">
          <h1>
            {cue.title} <Name clip>{sheet.label}</Name>{" "}
            {ownCrew && (
              <span class="entrant-name play-cue-crew">
                <CrewMark crew={ownCrew} />
                <Name clip>{ownCrew.craft}</Name>
              </span>
            )}
          </h1>
          <p class={ownCrew?.phase === "done" ? "play-cue-steady" : undefined}>{cue.text}</p>
        </div>
        <Showing showing={view.showing} />
        <Help
          playing={encounter?.outcome ? undefined : encounter?.kind}
          likeliest={encounter?.kind ?? gameFor(sheet)}
        />
        <Menu view={view} />
      </header>
      <main class={`play-main ${rolling ? "play-rolling" : ""} ${typing ? "play-typing" : ""}`}>
        {encounter && (
          <div class="play-stage stack">
            <Scene view={view} crew={crew} chance={table.meter.value} compact={!wide.value} />
            <Tracks encounter={encounter} compact={!wide.value} />
            {wide.value && <Narration encounter={encounter} />}
            {wide.value && <LastRoll view={view} crew={crew} />}
            {wide.value && <Statuses view={view} crew={crew} />}
            {wide.value && <CrewStrip view={view} crew={crew} me={me} />}
          </div>
        )}
        <Tabs
          class={view.reactions ? "play-tabs play-tabs-cheering" : "play-tabs"}
          label="Console"
          tabs={TABS}
          value={tab}
          onChange={setTab}
          beside={view.reactions && <Cheering key={move} />}
        >
          {characters.length > 1 && (
            <Chips label="Your characters" hideLabel options={characters} value={sheet.id} onPick={choose} />
          )}
          {tab === "move" && encounter && <Corrections encounter={encounter} crew={crew} />}
          {tab === "move" && (
            <MoveTab view={view} character={sheet.id} wide={wide.value} onPitch={() => setPitching(sheet)} />
          )}
          {tab === "crew" && !wide.value && <CrewStrip view={view} crew={crew} me={me} />}
          {tab === "crew" && crew && <h2 class="eyebrow play-heading">The field</h2>}
          {tab === "crew" && crew && <CrewStrip view={view} />}
          {tab === "crew" && encounter && <CrewRecord view={view} />}
          {tab === "crew" && <Players view={view} />}
          {tab === "journal" && <Journal silent />}
          {tab === "sheet" && <Sheet view={view} sheet={sheet} />}
        </Tabs>
        <Announcer />
        <Suspense />
        {pitching && encounter && (
          <PitchDialog encounter={encounter} sheet={pitching} onClose={() => setPitching(null)} />
        )}
      </main>
    </div>
  );
}

function Players({ view }: { view: PlayerView }) {
  return (
    <>
      <h2 class="eyebrow play-heading">Who plays whom</h2>
      <dl class="play-skills play-players small">
        {Object.values(view.characters).map(({ id, label, player }) => (
          <div key={id}>
            <dt>
              <Name>{label}</Name>
            </dt>
            <dd class="muted">
              <Name>{view.players[player ?? ""] ?? "the GM"}</Name>
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
