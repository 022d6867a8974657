import { Hourglass, KeyRound, Unplug, WifiOff } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Connection } from "../net/connection";
import { TableContext } from "../net/context";
import { serverInfo, useLoad } from "../net/loading";
import type { Origin } from "../net/types";
import { useHoldReload } from "../net/unfinished";
import { DrawingsShown } from "../pictures/source";
import { TablePictures } from "../pictures/TablePictures";
import { Button, Empty, LinkButton, Loading } from "../ui";
import { isFramed, NotInFrames } from "./Framed";
import { Gone } from "./Gone";
import { keepsNothing, seatsRestored } from "./keyring";
import { UnkeptWarning } from "./OwnLink";
import { Page, useTitle } from "./Page";
import { href, navigate, route } from "./router";
import { findSeat, forgetSeat, knownSeats, noteSeat, rememberSeat } from "./seats";
import { useTableMark } from "./TableMark";

interface Props {
  screen: string;
  table: string;
  children: ComponentChildren;
}

/** Finds the key for a table's screen, and draws the screen once its first view is here. */
export function TableRoute({ screen, table, children }: Props) {
  const known = isSeat(screen) ? findSeat(table, screen) : (findSeat(table, "gm") ?? findSeat(table, "play"));
  const key = route.value.query.get("key") ?? known?.key;
  // An audience has no seat to keep, and may be thousands.
  const restored = (isSeat(screen) || !key) && seatsRestored();
  if (key) {
    return (
      <Connected key={`${table} ${key}`} screen={screen} table={table} token={key}>
        {children}
      </Connected>
    );
  }
  if (!restored) {
    return (
      <Page title="Connecting">
        <Loading>Connecting…</Loading>
      </Page>
    );
  }
  return (
    <Page title="No key">
      <Empty
        icon={KeyRound}
        title="This browser has no key to that table"
        action={<LinkButton href="#/">Enter a code</LinkButton>}
      >
        Players enter the table's code, and tap “That’s me” if they have played there. A GM opens the link for
        a second device, from the first one.
      </Empty>
    </Page>
  );
}

function isSeat(screen: string): screen is "gm" | "play" {
  return screen === "gm" || screen === "play";
}

function Connected({ screen, table, token, children }: Props & { token: string }) {
  const connection = useMemo(() => new Connection(table, token), [table, token]);
  // A plain effect waits for a paint, and never runs on a screen that is left before one.
  useLayoutEffect(() => () => connection.close(), [connection]);
  const view = connection.view.value;
  const { state, message, gone } = connection.link.value;
  const audience = connection.seat.value?.audience;
  const home = audience && { gm: "gm", player: "play", spectator: "watch" }[audience];
  const misplaced = isSeat(screen) && home !== screen;
  const player = connection.seat.value?.player ?? undefined;
  const playerName = player && view && "players" in view ? view.players[player] : undefined;
  // A tap outlasts a reload, but the release that wrote it is the surest to read it.
  useHoldReload(state !== "closed" && connection.waiting.value.length > 0);
  const kept = keepsNothing.value === false;

  // A key is stored only once the server has taken it, so that a bad link cannot displace a good key.
  useLayoutEffect(() => {
    if (!home || !isSeat(screen)) return;
    if (misplaced) return navigate(href([home, table], { key: token }), { replace: true });
    rememberSeat({ table, screen, key: token, name: view?.name, player, playerName });
    if (route.value.query.has("key") && kept) navigate(href(route.value.path), { replace: true });
  }, [home, screen, view?.name, playerName, kept]);

  const undated = state === "live" && knownSeats.value.some(({ key, origin }) => key === token && !origin);
  useLoad(
    async (signal) =>
      undated && noteSeat(token, { origin: await connection.request<Origin>("origin", { signal }) }),
    [undated],
  );

  const [, , page, preparing] = route.value.path;
  const playing = screen === "history" ? undefined : view?.encounter?.kind;
  const game = page === "scenes" ? preparing : playing;
  useLayoutEffect(() => {
    document.documentElement.dataset.game = game ?? "";
    return () => document.documentElement.removeAttribute("data-game");
  }, [game]);

  if (gone) return <Gone table={table} name={view?.name} message={message} />;
  if (isFramed && audience === "gm") return <NotInFrames href={href(["gm", table], { key: token })} />;
  if (state === "closed") return <Shut message={message} token={token} isPlayer={screen === "play"} />;
  if (!view || misplaced)
    return (
      <Page title="Connecting">
        {state === "connecting" || view ? <Loading>Connecting…</Loading> : <Unreached message={message} />}
      </Page>
    );
  const LinkIcon = state === "slow" ? Hourglass : WifiOff;
  return (
    <TableContext.Provider value={connection}>
      <Titled name={view.name} />
      <div class="app-link" role="status" data-link={state}>
        {state !== "live" && (
          <p>
            <LinkIcon size={16} aria-hidden="true" />
            {message}
            {state === "reconnecting" &&
              serverInfo()?.via === "tunnel" &&
              ` If this lasts, ask the ${audience === "gm" ? "host" : "GM"} for a new link.`}
          </p>
        )}
      </div>
      <DrawingsShown.Provider value={screen !== "play"}>
        <TablePictures table={connection}>{children}</TablePictures>
      </DrawingsShown.Provider>
      {isSeat(screen) && <UnkeptWarning />}
    </TableContext.Provider>
  );
}

function Titled({ name }: { name: string }) {
  const mark = useTableMark();
  useTitle(mark ? `${name} (${mark})` : name);
  return null;
}

function Unreached({ message }: { message: string }) {
  return (
    <div role="status">
      <Empty icon={WifiOff} tone="warn" title="Not connected yet">
        {message} This page keeps trying.
      </Empty>
    </div>
  );
}

function Shut({ message, token, isPlayer }: { message: string; token: string; isPlayer: boolean }) {
  // Scanning the same code again must lead to a new seat, not back to this one.
  useLayoutEffect(() => noteSeat(token, { code: undefined }), [token]);
  function leave() {
    navigate("#/");
    forgetSeat(token);
  }
  return (
    <Page title="Disconnected">
      <Empty
        icon={Unplug}
        tone="bad"
        title="This key no longer opens the table"
        action={<Button onClick={leave}>Forget it and enter a code</Button>}
      >
        {message}
        {isPlayer && " If your seat went to another device, enter the table’s code and tap “That’s me”."}
      </Empty>
    </Page>
  );
}
