import { useEffect, useRef, useState } from "preact/hooks";
import { hostRequest } from "./key";

export interface Polled<T> {
  /** The last answer, which a failure leaves in place. */
  data: T | null;
  failure: unknown;
  /** Resolves once a new answer, or a failure, is here. */
  refresh(): Promise<void>;
}

/** Asks one of the host's routes again and again, while the page is in view. */
export function usePolled<T>(path: string, everyMs: number, patience: number): Polled<T> {
  const [state, setState] = useState<Omit<Polled<T>, "refresh">>({ data: null, failure: null });
  const latest = useRef(0);
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const mounted = useRef(true);

  async function refresh() {
    clearTimeout(timer.current);
    const mine = ++latest.current;
    const news = await hostRequest<T>(path, { patience }).then(
      (data) => ({ data, failure: null }),
      (failure) => ({ failure }),
    );
    if (mine !== latest.current || !mounted.current) return;
    setState((last) => ({ ...last, ...news }));
    timer.current = setTimeout(refreshIfSeen, everyMs);
  }
  function refreshIfSeen() {
    if (!document.hidden) void refresh();
  }

  useEffect(() => {
    void refresh();
    document.addEventListener("visibilitychange", refreshIfSeen);
    return () => {
      mounted.current = false;
      clearTimeout(timer.current);
      document.removeEventListener("visibilitychange", refreshIfSeen);
    };
  }, []);
  return { ...state, refresh };
}
