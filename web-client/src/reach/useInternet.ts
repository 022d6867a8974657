import { useState } from "preact/hooks";
import { isWrongKey } from "../host/arrival";
import { hostRequest } from "../host/key";
import { usePolled } from "../host/polling";
import type { Internet } from "../net/types";
import { toastError } from "../ui";
import { sharedAddress } from "./awareness";

const PATIENCE_MS = 15_000;

export interface InternetSwitch extends Internet {
  busy: boolean;
  /** Resolves with whether the server took it. A failure is shown. */
  start(): Promise<boolean>;
  stop(): Promise<boolean>;
}

/** `internet` is null until the server has taken this browser's key. */
export function useInternet(everyMs: number): { internet: InternetSwitch | null; refresh(): Promise<void> } {
  const { data, failure, refresh } = usePolled<Internet>("tunnel", everyMs, PATIENCE_MS);
  const [busy, setBusy] = useState(false);

  async function change(method: "POST" | "DELETE") {
    setBusy(true);
    // Whoever turns it off here needs no warning that it has gone.
    const shared = sharedAddress.value;
    if (method === "DELETE") sharedAddress.value = null;
    const answer = await hostRequest<Internet>("tunnel", { method, patience: PATIENCE_MS }).catch(
      (refusal) => {
        sharedAddress.value = shared;
        toastError(refusal);
        return null;
      },
    );
    await refresh();
    setBusy(false);
    return answer !== null;
  }
  const internet = data && { ...data, busy, start: () => change("POST"), stop: () => change("DELETE") };
  return { internet: isWrongKey(failure) ? null : internet, refresh };
}
