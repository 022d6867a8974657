import { Hourglass, IdCard, Joystick, ScrollText, Users, Zap } from "lucide-preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { TableMark } from "../app/TableMark";
import { GameArt } from "../games/GameArt";
import { openRollOf } from "../games/play";
import { FIRST_GAME } from "../games/registry";
import { sceneParts } from "../games/scene";
import { useTable, useView } from "../net/context";
import type { Offers, PlayerView, SheetView, Turn } from "../net/types";
import { CrewStrip, LastRoll, Narration, Scene, Statuses, Tracks } from "../scene";
import { Showing } from "../scene/Showing";
import { Chips, Logo, lazy, matching, Name, Tabs } from "../ui";
import { useCue } from "./cue";
import { Help } from "./Help";
import { Announcer, Corrections, Journal } from "./Journal";
import { Menu } from "./Menu";
import { MoveTab } from "./MoveTab";
import { PitchDialog } from "./Pitch";
import { realDice } from "./Roller";
import { hasVacancy, Roster } from "./Roster";
import { Sheet } from "./Sheet";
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
  const [first, ...rest] = Object.values(view.characters).filter((sheet) => sheet.player === player);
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
          <GameArt game={view.encounter?.kind ?? FIRST_GAME} />
        </div>
        <Showing showing={view.showing} />
        <Roster view={view} />
      </main>
    </div>
  );
}

function cueOf(view: PlayerView, offers: Offers | null, turn: Turn | undefined) {
  const { encounter } = view;
  const waiting = (title: string, text: string) => ({ active: false, title, text });
  if (!encounter) return waiting("Aboard", "The GM starts the first scene.");
  const gm = sceneParts(encounter.kind).gmTitle.short;
  if (encounter.outcome) return waiting("Scene over", `The ${gm} starts the next one.`);
  const roll = openRollOf(encounter, offers);
  if (roll) return { active: true, title: "Your move", text: roll.prompt };
  if (!turn)
    return waiting(
      "Watching",
      hasVacancy(view) ? "Pick someone who is in this scene." : `The ${gm} can bring you in.`,
    );
  return turn.active
    ? { active: true, title: "Your move", text: turn.prompt }
    : waiting("Stand by", turn.prompt);
}

function Console({ view, mine }: { view: PlayerView; mine: [SheetView, ...SheetView[]] }) {
  const table = useTable();
  const offers = table.offers.value;
  const [tab, setTab] = useState<(typeof TABS)[number]["id"]>("move");
  const [chosen, choose] = useState<string>();
  const [pitching, setPitching] = useState<SheetView | null>(null);
  const turnOf = (id: string) => offers?.turns.find(({ by }) => by === id);
  const sheet = mine.find(({ id }) => id === chosen) ?? mine.find(({ id }) => turnOf(id)) ?? mine[0];
  const turn = turnOf(sheet.id);
  const cue = cueOf(view, offers, turn);
  const { encounter } = view;
  const moment = `${encounter?.scene} ${encounter?.round} ${encounter?.phase}`;
  const ready = mine.find(({ id }) => turnOf(id)?.active);
  const move = cue.active || ready ? moment : null;

  useCue(move);
  useEffect(() => choose(undefined), [encounter?.scene, mine.length]);
  useEffect(() => {
    if (move === null) return;
    // Someone in the middle of a form keeps it; the cue above tells them.
    if (document.querySelector("dialog[open]")) return;
    setTab("move");
    if (!turn?.active && ready) choose(ready.id);
  }, [move]);
  useLayoutEffect(() => {
    document.querySelector(".play-tabs > .tab-panel")?.scrollTo(0, 0);
  }, [tab, cue.active, Boolean(turn?.pending), sheet.id, encounter?.phase, pitching]);

  const CueIcon = cue.active ? Zap : Hourglass;
  // Someone who sits this scene out has no move to look for.
  const aboard = mine.filter(({ id }) => turnOf(id));
  const characters = (tab === "move" && aboard.includes(sheet) ? aboard : mine).map(({ id, label }) => ({
    value: id,
    label: <Name clip>{label}</Name>,
    detail: turnOf(id)?.active ? "▶" : null,
  }));
  const rolling = tab === "move" && turn?.pending;
  const typing = realDice.value && rolling;
  const me = mine.map(({ id }) => id);
  return (
    <div class="play-screen">
      <header class={cue.active ? "play-cue play-cue-active" : "play-cue"}>
        <CueIcon size={22} aria-hidden="true" />
        <div class="grow" role="status">
          <h1>
            {cue.title} <Name clip>{sheet.label}</Name>
          </h1>
          <p>{cue.text}</p>
        </div>
        <Showing showing={view.showing} />
        <Help playing={encounter?.outcome ? undefined : encounter?.kind} />
        <Menu view={view} />
      </header>
      <main class={`play-main ${rolling ? "play-rolling" : ""} ${typing ? "play-typing" : ""}`}>
        {encounter && (
          <div class="play-stage stack">
            <Scene view={view} chance={table.meter.value} compact={!wide.value} />
            <Tracks encounter={encounter} compact={!wide.value} />
            {wide.value && <Narration encounter={encounter} />}
            {wide.value && <LastRoll view={view} />}
            {wide.value && <Statuses view={view} />}
            {wide.value && <CrewStrip view={view} me={me} />}
          </div>
        )}
        <Tabs class="play-tabs" label="Console" tabs={TABS} value={tab} onChange={setTab}>
          {characters.length > 1 && (
            <Chips label="Your characters" hideLabel options={characters} value={sheet.id} onPick={choose} />
          )}
          {tab === "move" && encounter && <Corrections scene={encounter.scene} />}
          {tab === "move" && (
            <MoveTab view={view} turn={turn} wide={wide.value} onPitch={() => setPitching(sheet)} />
          )}
          {tab === "crew" && !wide.value && <CrewStrip view={view} me={me} />}
          {tab === "crew" && encounter && <CrewRecord view={view} />}
          {tab === "crew" && <Players view={view} />}
          {tab === "journal" && <Journal silent />}
          {tab === "sheet" && <Sheet view={view} sheet={sheet} />}
        </Tabs>
        <Announcer />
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
