import { useEffect, useState } from "preact/hooks";
import { useTable } from "../net/context";
import { type Loaded, useLoad } from "../net/loading";

const PATIENCE_MS = 10_000;
const REST_MS = 100;
const RETRY_MS = 3000;

/**
 * Something that this seat's offers leave out, kept up with the table. An answer on its way is waited for
 * however fast the table moves, so that a slow link still gets one.
 */
export function useAsked<T>(route: string): Loaded<T> {
  const table = useTable();
  const [askedAt, setAskedAt] = useState(table.seq.peek());
  const loaded = useLoad(
    (signal) => table.request<T>(route, { signal, patience: PATIENCE_MS }),
    [route, askedAt],
  );
  const { loading, error, reload } = loaded;
  const behind = askedAt !== table.seq.value;
  useEffect(() => {
    if (loading || !(behind || error)) return;
    const timer = behind
      ? setTimeout(() => setAskedAt(table.seq.peek()), REST_MS)
      : setTimeout(reload, RETRY_MS);
    return () => clearTimeout(timer);
  }, [loading, behind, error, askedAt]);
  return loaded;
}

export const turnRoute = (by: string) => `turns/${encodeURIComponent(by)}`;
