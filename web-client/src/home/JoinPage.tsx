import { LogIn, SearchX, UserRoundCheck } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { seatsRestored } from "../app/keyring";
import { markOf } from "../app/marks";
import { Page } from "../app/Page";
import { href } from "../app/router";
import { findSeat, knownSeats } from "../app/seats";
import { GameArt } from "../games/GameArt";
import { FIRST_GAME } from "../games/registry";
import { ApiError } from "../net/api";
import { serverInfo, useLoad } from "../net/loading";
import { stored } from "../net/stored";
import { Button, Empty, LinkButton, Loading, messageOf, Name, Notice, Panel, TextField } from "../ui";
import { approach, join, type OpenDoor } from "./door";
import { tidyCode } from "./pasted";
import { askingAt, Regulars, Waiting } from "./ThatsMe";

const lastName = stored("name", "");

export function JoinPage({ code: typed }: { code: string }) {
  const code = tidyCode(new URLSearchParams(`code=${typed}`).get("code") ?? "");
  return (
    <Page title="Join a table">
      {/* Through a tunnel the players are listed first, and the form must still be on a phone's screen. */}
      <div class={serverInfo()?.via === "tunnel" ? "poster-frame home-spare-poster" : "poster-frame"}>
        <GameArt game={FIRST_GAME} />
      </div>
      {seatsRestored() ? <Approach code={code} /> : <Loading />}
    </Page>
  );
}

function Approach({ code }: { code: string }) {
  const { data: door, error, reload } = useLoad((signal) => approach(code, signal), [code]);
  const info = serverInfo();
  if (error) {
    const ways = (
      <div class="row">
        <LinkButton href="#/">Enter another code</LinkButton>
        <Button onClick={reload}>Try again</Button>
      </div>
    );
    return (
      <div role="alert">
        <Empty icon={SearchX} tone="warn" title="That code did not open a table" action={ways}>
          {error}
        </Empty>
      </div>
    );
  }
  if (!door || !info) return <Loading />;
  const { table, open } = door;
  const asking = open.kind === "join" ? askingAt(table) : undefined;
  const mark = markOf({ table, ...open }, knownSeats.value);
  const regulars = open.kind === "join" && !asking && open.players.length > 0 && (
    <Regulars code={code} players={open.players} />
  );
  // A tunnel's address is new each time, so everyone who has played comes to it as a stranger.
  const regularsFirst = Boolean(regulars) && info.via === "tunnel" && !open.locked;
  return (
    <>
      <Panel title="Come aboard" icon={LogIn} actions={<span class="home-shown-code figure">{code}</span>}>
        <div>
          <p class="home-table-name figure">
            <Name>{open.name}</Name>
          </p>
          {mark && <p class="app-mark">{mark}</p>}
        </div>
        {regularsFirst && (
          <>
            <div>
              <h3 class="eyebrow">Played here before?</h3>
              {regulars}
            </div>
            <h3 class="eyebrow home-newcomer">New to this table?</h3>
          </>
        )}
        {asking ? (
          <Waiting asking={asking} onOver={reload} />
        ) : (
          <JoinForm code={code} door={door} below={regularsFirst} onLook={reload} />
        )}
        {findSeat(table, "gm") && (
          <p class="muted small">
            You run this table. <a href={href(["gm", table])}>Open the console</a>
          </p>
        )}
      </Panel>
      {regulars && !regularsFirst && (
        <Panel title="Played here before?" icon={UserRoundCheck} tone="good">
          {regulars}
        </Panel>
      )}
    </>
  );
}

interface FormProps {
  code: string;
  door: OpenDoor;
  /** It comes after the list of players, which a keyboard must not cover. */
  below: boolean;
  onLook(): void;
}

function JoinForm({ code, door: { table, open }, below, onLook }: FormProps) {
  const [name, setName] = useState(lastName.value);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>(null);
  const form = useRef<HTMLFormElement>(null);
  const handover = open.kind === "handover";
  const shut = open.locked && !handover;
  useLayoutEffect(() => {
    if (!below) form.current?.querySelector("input")?.focus();
  }, [shut]);

  async function submit(event: Event) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    if (!handover) lastName.value = name.trim();
    try {
      await join(code, handover ? null : name.trim());
    } catch (failure) {
      setError(failure);
      setBusy(false);
    }
  }

  if (shut) {
    return (
      <>
        <Notice tone="warn">
          The table is locked. {open.players.length > 0 && "If you have played here, tap “That’s me” below. "}
          If you are new here, ask the GM to unlock it.
        </Notice>
        <Button onClick={onLook}>Try again</Button>
      </>
    );
  }
  const taken = open.players.some((player) => player.name.toLowerCase() === name.trim().toLowerCase());
  return (
    <>
      <form ref={form} class="stack" onSubmit={submit}>
        {handover ? (
          <p>
            This code moves the seat of <Name>{open.players[0]?.name ?? ""}</Name>, with its characters, to
            this device.
            {findSeat(table, "play") && " The seat that you have here stays too: switch in Settings."}
          </p>
        ) : (
          <TextField
            label="Your name"
            hint={
              taken
                ? `A player here has that name. If it is you, tap “That’s me” ${below ? "above" : "below"}.`
                : "Your own. You pick a character next."
            }
            value={name}
            onChange={setName}
            maxLength={120}
            autocomplete="nickname"
            autocapitalize="words"
            required
          />
        )}
        <Button
          type="submit"
          variant={below && (taken || !name) ? "plain" : "primary"}
          size="large"
          disabled={busy}
        >
          Join
        </Button>
      </form>
      <div role="alert" class="home-error">
        {error !== null && (
          <Notice tone="bad">
            {messageOf(error)}{" "}
            {error instanceof ApiError && error.status === 404 && <a href="#/">Enter another code</a>}
          </Notice>
        )}
      </div>
    </>
  );
}
