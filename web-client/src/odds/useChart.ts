import { useEffect, useState } from "preact/hooks";
import { useTable } from "../net/context";
import type { Chart, ChartRequest, Problem } from "../net/types";
import { messageOf } from "../ui";

/** A held stepper changes the setup many times a second. */
const SETTLE_MS = 150;

export interface Charted {
  /** The newest draft. It is `stale` while it is still of an earlier setup. */
  chart: Chart | null;
  stale: boolean;
  error: string | null;
}

async function* eventsOf<T>(response: Response): AsyncGenerator<T> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
    const events = (rest + read.value).split("\n\n");
    rest = events.pop() ?? "";
    for (const event of events) yield JSON.parse(event.slice("data: ".length));
  }
}

/** Follows a chart as the server fills it in, and starts again whenever `inputs` change. */
export function useChart(json: ChartRequest, inputs: unknown[]): Charted {
  const table = useTable();
  const [state, setState] = useState<Charted>({ chart: null, stale: true, error: null });
  useEffect(() => {
    const run = new AbortController();
    async function follow() {
      for await (const event of eventsOf<Chart | Problem>(
        await table.fetch("chart", { json, signal: run.signal }),
      )) {
        if ("message" in event) throw new Error(event.message);
        if (!run.signal.aborted) setState({ chart: event, stale: false, error: null });
      }
    }
    function fail(error: unknown) {
      if (!run.signal.aborted) setState({ chart: null, stale: false, error: messageOf(error) });
    }
    setState((last) => ({ ...last, stale: true, error: null }));
    const timer = setTimeout(() => follow().catch(fail), SETTLE_MS);
    return () => {
      clearTimeout(timer);
      run.abort();
    };
  }, inputs);
  return state;
}
