import { LogIn, SearchX } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { seatsRestored } from "../app/keyring";
import { markOf } from "../app/marks";
import { Page } from "../app/Page";
import { href } from "../app/router";
import { findSeat, knownSeats } from "../app/seats";
import { GameArt } from "../games/GameArt";
import { FIRST_GAME } from "../games/registry";
import { ApiError } from "../net/api";
import { useLoad } from "../net/loading";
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
      <div class="poster-frame">
        <GameArt game={FIRST_GAME} />
      </div>
      {seatsRestored() ? <Approach code={code} /> : <Loading />}
    </Page>
  );
}

function Approach({ code }: { code: string }) {
  const { data: door, error, reload } = useLoad((signal) => approach(code, signal), [code]);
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
  if (!door) return <Loading />;
  const { table, open } = door;
  const asking = open.kind === "join" ? askingAt(table) : undefined;
  const mark = markOf({ table, ...open }, knownSeats.value);
  return (
    <>
      <Panel title="Come aboard" icon={LogIn} actions={<span class="home-shown-code figure">{code}</span>}>
        <div>
          <p class="home-table-name figure">
            <Name>{open.name}</Name>
          </p>
          {mark && <p class="app-mark">{mark}</p>}
        </div>
        {asking ? (
          <Waiting asking={asking} onOver={reload} />
        ) : (
          <JoinForm code={code} door={door} onLook={reload} />
        )}
        {findSeat(table, "gm") && (
          <p class="muted small">
            You run this table. <a href={href(["gm", table])}>Open the console</a>
          </p>
        )}
      </Panel>
      {open.kind === "join" && !asking && <Regulars code={code} players={open.players} />}
    </>
  );
}

function JoinForm({ code, door: { table, open }, onLook }: { code: string; door: OpenDoor; onLook(): void }) {
  const [name, setName] = useState(lastName.value);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>(null);
  const form = useRef<HTMLFormElement>(null);
  const handover = open.kind === "handover";
  const shut = open.locked && !handover;
  useLayoutEffect(() => form.current?.querySelector("input")?.focus(), [shut]);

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
        <Notice tone="warn">The table is locked. If you are new here, ask the GM to unlock it.</Notice>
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
                ? "A player here has that name. If it is you, tap “That’s me” below."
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
        <Button type="submit" variant="primary" size="large" disabled={busy}>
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
