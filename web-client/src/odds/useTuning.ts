import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Setup } from "../games/registry";
import { useTable } from "../net/context";
import type { Tuning, TuningRequest } from "../net/types";
import { messageOf } from "../ui";
import { fieldsOf, oddsKey, untold } from "./question";

export type Tension = TuningRequest["tension"];

export interface Tunable {
  setup: Setup;
  basis: unknown;
  draws: boolean;
  onChange(edits: Partial<Setup>): void;
}

interface Search {
  tension: Tension;
  /** The key of the set-up that it is about. */
  about: string;
  /** Her own values of the fields that earlier taps changed, so that every tap starts from the same set-up. */
  own: Partial<Setup>;
  found?: Tuning;
  isSet?: boolean;
  error?: string;
}

/** Finds and sets the difficulty that gives a tension. Any edit that could move the odds calls it off. */
export function useTuning({ setup, basis, draws, onChange }: Tunable) {
  const table = useTable();
  const keyOf = (of: Setup) => JSON.stringify([fieldsOf(of), oddsKey(of, basis), draws]);
  const key = keyOf(setup);
  const [last, setLast] = useState<Search | null>(null);
  const search = last?.about === key ? last : null;
  const run = useRef<AbortController | null>(null);
  useLayoutEffect(
    () => () => {
      run.current?.abort();
      setLast((was) => (was?.about === key ? null : was));
    },
    [key],
  );

  function set(asked: Search, found: Tuning) {
    const replaced = Object.keys(found.edits).map((field) => [field, setup[field as keyof Setup]]);
    const edits = { ...asked.own, ...found.edits } as Partial<Setup>;
    const own = { ...Object.fromEntries(replaced), ...asked.own };
    setLast({ ...asked, found, own, isSet: true, about: keyOf({ ...setup, ...edits } as Setup) });
    onChange(edits);
  }

  async function ask(tension: Tension) {
    run.current?.abort();
    run.current = new AbortController();
    const { signal } = run.current;
    const asked: Search = { tension, about: key, own: search?.own ?? {} };
    const json: TuningRequest = { setup: untold({ ...setup, ...asked.own } as Setup), draws, tension };
    setLast(asked);
    try {
      const found = await table.request<Tuning>("tuning", { json, signal });
      if (signal.aborted) return;
      if (found.reached) set(asked, found);
      else setLast({ ...asked, found });
    } catch (error) {
      if (!signal.aborted) setLast({ ...asked, error: messageOf(error) });
    }
  }

  return { search, ask, setAnyway: () => search?.found && set(search, search.found) };
}
