import { useEffect, useState } from "preact/hooks";
import { request } from "../net/api";
import { stored } from "../net/stored";
import type { Regular, SeatAsked, SeatVerdict } from "../net/types";
import { Button, messageOf, Name, Names, Notice, toastError } from "../ui";
import { takeSeat } from "./door";

const POLL_MS = 1000;
const REFUSALS = {
  declined: "The GM declined. If the seat is yours, have a word and ask again.",
  lapsed: "Your request ended without an answer. Ask again when the GM is at the console.",
};

type Asking = SeatAsked & { name: string };

/** It holds the token that an approval makes good, so it must outlast a reload. */
const askings = stored<Asking[]>("asking", []);

export function askingAt(table: string): Asking | undefined {
  return askings.value.find((asking) => asking.table === table);
}

function stopAsking(table: string): void {
  askings.value = askings.value.filter((asking) => asking.table !== table);
}

/** The table's players, for one of them who comes from a new phone or to a new address. */
export function Regulars({ code, players }: { code: string; players: Regular[] }) {
  async function ask({ player, name }: Regular) {
    const json = { join_code: code, player };
    const asked = await request<SeatAsked>("api/join/requests", { json, once: `${code} ${player}` });
    stopAsking(asked.table);
    askings.value = [...askings.value, { ...asked, name }];
  }
  return (
    <ul class="home-regulars">
      {players.map((regular) => (
        <li key={regular.player}>
          <div id={`regular-${regular.player}`} class="grow">
            <Name>{regular.name}</Name>
            <p class="muted small">
              {regular.characters.length > 0 ? <Names names={regular.characters} /> : "No character yet"}
            </p>
          </div>
          <Button
            size="small"
            aria-describedby={`regular-${regular.player}`}
            onClick={() => ask(regular).catch(toastError)}
          >
            That’s me
          </Button>
        </li>
      ))}
    </ul>
  );
}

export function Waiting({ asking, onOver }: { asking: Asking; onOver(): void }) {
  const { table, token, name, mark } = asking;
  const [refusal, setRefusal] = useState<string | null>(null);
  const [trouble, setTrouble] = useState<string | null>(null);

  async function hear(method: "GET" | "DELETE", signal?: AbortSignal) {
    const options = { method, key: token, signal, patience: 5 * POLL_MS };
    const { state } = await request<SeatVerdict>(`api/join/requests/${table}`, options);
    if (state === "approved") {
      takeSeat(asking);
      stopAsking(table);
    }
    return state;
  }

  useEffect(() => {
    const left = new AbortController();
    async function poll() {
      try {
        const state = await hear("GET", left.signal);
        setTrouble(null);
        if (state === "approved") return;
        if (state !== "waiting") return setRefusal(REFUSALS[state]);
      } catch (failure) {
        if (left.signal.aborted) return;
        setTrouble(messageOf(failure));
      }
      setTimeout(poll, POLL_MS);
    }
    void poll();
    return () => left.abort();
  }, [token]);

  function back() {
    stopAsking(table);
    onOver();
  }

  if (refusal) {
    return (
      <div class="stack" role="alert">
        <Notice tone="warn">{refusal}</Notice>
        <Button onClick={back}>Back</Button>
      </div>
    );
  }
  const withdraw = () => hear("DELETE").then((state) => state === "approved" || back(), toastError);
  return (
    <div class="stack" role="status">
      <p>
        Waiting for the GM to give you the seat of <Name>{name}</Name>. The GM sees this mark beside your
        request:
      </p>
      <p class="home-request-mark figure">{mark}</p>
      {trouble && <Notice tone="bad">{trouble}</Notice>}
      <Button onClick={withdraw}>Cancel</Button>
    </div>
  );
}
