import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../ui/toast";
import { request } from "./api";
import type { Catalogue, Info } from "./types";

const RETRY_MS = 3000;

export interface Loaded<T> {
  /** The last result, kept while the next one loads. */
  data: T | null;
  error: string | null;
  loading: boolean;
  reload(): void;
}

/** Runs `load` whenever `inputs` change, and drops a result that a newer run has overtaken. */
export function useLoad<T>(load: (signal: AbortSignal) => Promise<T>, inputs: unknown[]): Loaded<T> {
  const [state, setState] = useState<Omit<Loaded<T>, "reload">>({ data: null, error: null, loading: true });
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    const run = new AbortController();
    setState((last) => ({ ...last, loading: true }));
    load(run.signal).then(
      (data) => run.signal.aborted || setState({ data, error: null, loading: false }),
      (error) =>
        run.signal.aborted || setState((last) => ({ ...last, error: messageOf(error), loading: false })),
    );
    return () => run.abort();
  }, [...inputs, attempt]);
  return { ...state, reload: () => setAttempt((last) => last + 1) };
}

/** A reader of something that never changes: fetched on first use, until it arrives, and null meanwhile. */
function constant<T>(path: string): () => T | null {
  const value = signal<T | null>(null);
  let started = false;
  async function load() {
    try {
      value.value = await request<T>(path);
    } catch {
      setTimeout(load, RETRY_MS);
    }
  }
  return () => {
    if (!started) void load();
    started = true;
    return value.value;
  };
}

export const serverInfo = constant<Info>(`api/info?host=${encodeURIComponent(location.hostname)}`);
export const catalogue = constant<Catalogue>("api/catalogue");
export const skillNames = constant<Record<string, string>>("api/skill-names");
