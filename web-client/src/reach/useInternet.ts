import { useEffect, useRef, useState } from "preact/hooks";
import { hostKey, hostRequest } from "../host/key";
import { ApiError } from "../net/api";
import type { Internet } from "../net/types";
import { toastError } from "../ui";
import { addresses } from "./addresses";
import { sharedAddress } from "./sharedAddress";

const POLL_MS = 1000;
const PATIENCE_MS = 15_000;

export interface InternetSwitch extends Internet {
  busy: boolean;
  /** Resolves with what came of it, or with null once a failure has been shown. */
  start(): Promise<Internet | null>;
  stop(): Promise<Internet | null>;
}

/** Null unless this browser is the host's. A page with no table's socket to tell it of a change `polls`. */
export function useInternet({ polls = false } = {}): InternetSwitch | null {
  const [internet, setInternet] = useState<Internet | null>(null);
  const [busy, setBusy] = useState(false);
  const order = useRef({ asked: 0, shown: 0 }).current;

  async function ask(method: "GET" | "POST" | "DELETE") {
    const number = ++order.asked;
    const answer = await hostRequest<Internet>("tunnel", { method, patience: PATIENCE_MS });
    if (number > order.shown) {
      order.shown = number;
      setInternet(answer);
    }
    return answer;
  }

  useEffect(() => {
    if (!hostKey.value) return setInternet(null);
    let timer: ReturnType<typeof setTimeout> | undefined;
    let left = false;
    async function look() {
      let again = polls;
      try {
        await ask("GET");
      } catch (failure) {
        again = !(failure instanceof ApiError && [401, 403].includes(failure.status));
        if (!again && !left) setInternet(null);
      }
      if (again && !left) timer = setTimeout(look, POLL_MS);
    }
    void look();
    return () => {
      left = true;
      clearTimeout(timer);
    };
  }, [hostKey.value, addresses.value, busy]);

  async function change(method: "POST" | "DELETE") {
    setBusy(true);
    // Whoever turns it off here needs no warning that it has gone.
    const shared = sharedAddress.value;
    if (method === "DELETE") sharedAddress.value = null;
    try {
      return await ask(method);
    } catch (failure) {
      sharedAddress.value = shared;
      toastError(failure);
      return null;
    } finally {
      setBusy(false);
    }
  }
  return internet && { ...internet, busy, start: () => change("POST"), stop: () => change("DELETE") };
}
