import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Connection } from "../net/connection";
import { type Poll, pollOf, readPoll } from "./poll";

const RESULT_MS = 8000;

/** The table's open poll, or the one that chose this round's obstacle. Its caller is drawn again with each tally. */
export function usePoll(table: Connection): Poll | null {
  return readPoll(pollOf(table.view.value?.encounter ?? null), table.tally.value);
}

/** True for some seconds after this page saw the poll close, and so not after a reload. */
export function useJustClosed(poll: Poll | null): boolean {
  const seenOpen = useRef<number | null>(null);
  const [, redraw] = useState(0);
  if (poll && !poll.closed) seenOpen.current = poll.id;
  const justClosed = poll?.closed === true && seenOpen.current === poll.id;
  useLayoutEffect(() => {
    if (!justClosed) return;
    const timer = setTimeout(() => {
      seenOpen.current = null;
      redraw((times) => times + 1);
    }, RESULT_MS);
    return () => clearTimeout(timer);
  }, [justClosed]);
  return justClosed;
}
