import { effect, signal } from "@preact/signals";
import { href, navigate, route } from "../app/router";
import { ApiError, fetchOk } from "../net/api";
import { hostKey } from "./key";

const PATIENCE_MS = 5000;

/** A key from a link is still on its way to `hostKey`. */
export const keyArriving = signal(false);

export function isWrongKey(failure: unknown): boolean {
  return failure instanceof ApiError && (failure.status === 401 || failure.status === 403);
}

/** Throws unless the server takes the key. */
export async function checkKey(key: string): Promise<void> {
  const headers = { "Ionwake-Host-Key": encodeURIComponent(key) };
  await fetchOk("api/host/key", { headers, patience: PATIENCE_MS });
}

/** The link of an earlier start, from the browser's history, must not displace the key that works. */
async function adopt(key: string): Promise<void> {
  keyArriving.value = true;
  const isStale = hostKey.peek() !== null && (await checkKey(key).then(() => false, isWrongKey));
  if (!isStale) hostKey.value = key;
  keyArriving.value = false;
}

/** Takes the key out of `#/?host=KEY` and `#/host?key=KEY`, since the address bar may be on a stream. */
export function receiveHostKeys(): void {
  effect(() => {
    const { path, query } = route.value;
    const key = path[0] === "host" ? query.get("key") : path.length === 0 && query.get("host");
    if (!key) return;
    void adopt(key);
    navigate(href(path), { replace: true });
  });
}
