import { LogIn } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Page } from "../app/Page";
import { href, navigate } from "../app/router";
import { knownSeats, rememberSeat } from "../app/seats";
import { GameArt } from "../games/GameArt";
import { request } from "../net/api";
import { stored } from "../net/stored";
import type { Joined } from "../net/types";
import { Button, messageOf, Notice, Panel, TextField } from "../ui";

const HANDOVER_CODE_LENGTH = 8;

const lastName = stored("name", "");

export function JoinPage({ code: typed }: { code: string }) {
  const code = new URLSearchParams(`code=${typed}`).get("code")?.replace(/[\s-]/g, "").toUpperCase() ?? "";
  const [name, setName] = useState(lastName.value);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);
  const form = useRef<HTMLFormElement>(null);

  const handover = code.length === HANDOVER_CODE_LENGTH;

  useLayoutEffect(() => {
    const known = knownSeats.value.find((seat) => seat.code === code);
    if (known) navigate(href(["play", known.table]), { replace: true });
    else form.current?.querySelector("input")?.focus();
  }, [code]);

  async function join(event: Event) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    try {
      const { table, token } = await request<Joined>("api/join", {
        json: { join_code: code, name: handover ? null : name.trim() },
      });
      lastName.value = name.trim();
      rememberSeat({ table, screen: "play", key: token, code: handover ? undefined : code });
      navigate(href(["play", table]), { replace: true });
    } catch (failure) {
      setError(messageOf(failure));
      setBusy(false);
    }
  }

  return (
    <Page title="Join a table">
      <div class="poster-frame">
        <GameArt game="chase" />
      </div>
      <Panel title="Come aboard" icon={LogIn} actions={<span class="home-shown-code figure">{code}</span>}>
        <form ref={form} class="stack" onSubmit={join}>
          {handover ? (
            <p>This code moves a player's seat, with its characters, to this device.</p>
          ) : (
            <TextField
              label="Your name"
              hint="Your own. You pick a character next."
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
          {error && (
            <Notice tone="bad">
              {error} <a href="#/">Enter another code</a>
            </Notice>
          )}
        </div>
      </Panel>
    </Page>
  );
}
