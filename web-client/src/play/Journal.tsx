import { ScrollText, SlidersHorizontal } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Encounter } from "../games/registry";
import type { Connection } from "../net/connection";
import { useTable } from "../net/context";
import { useLoad } from "../net/loading";
import type { JournalEntry, LogPage } from "../net/types";
import { useRolls } from "../scene/LastRoll";
import { Badge, Button, Empty, Notice, Retry } from "../ui";
import "./journal.css";

const PAGE = 50;
const CORRECTIONS_SHOWN = 3;
const CLOCK = new Intl.DateTimeFormat(undefined, { hour: "numeric", minute: "2-digit" });

async function readLog(table: Connection, from: number, until: number, signal: AbortSignal) {
  const entries: JournalEntry[] = [];
  for (let after: number | null = from; after !== null && after < until; ) {
    const page: LogPage = await table.request(`log?after=${after}&limit=${Math.min(500, until - after)}`, {
      signal,
    });
    entries.push(...page.entries);
    after = page.next;
  }
  return entries;
}

/** The journal, newest first. `silent` leaves the reading out of new lines to an Announcer elsewhere. */
export function Journal({ silent }: { silent?: boolean }) {
  const table = useTable();
  const tail = table.journal.value;
  const seq = table.seq.value;
  const tailStart = (tail[0]?.seq ?? seq + 1) - 1;
  const [from, setFrom] = useState<number | null>(null);
  // Older pages are read again as play goes on, since an undo may reach back and strike one of their lines out.
  const older = useLoad(
    async (signal) => (from === null ? [] : readLog(table, from, seq, signal)),
    [from, seq],
  );
  const entries = [...(older.data ?? []).filter((entry) => entry.seq <= tailStart), ...tail]
    .filter((entry) => entry.lines.length > 0)
    .reverse();
  const start = from ?? tailStart;

  return (
    <div class="stack">
      {!silent && <Announcer />}
      {entries.length === 0 && (
        <Empty icon={ScrollText} title="Nothing yet">
          Every move and roll will be written here.
        </Empty>
      )}
      <Entries label="Journal" entries={entries} />
      {older.error && <Retry onRetry={older.reload}>{older.error}</Retry>}
      {start > 0 && !older.error && (
        <Button size="small" onClick={() => setFrom(Math.max(0, start - PAGE))}>
          Show older
        </Button>
      )}
    </div>
  );
}

function Entries({ label, entries }: { label: string; entries: JournalEntry[] }) {
  return (
    <ol class="journal" aria-label={label}>
      {entries.map(({ seq, at, lines, undone, tone }) => {
        const Line = undone ? "s" : "span";
        return (
          <li key={seq} class={`tone-${undone ? "plain" : tone}`}>
            <time dateTime={new Date(at).toISOString()}>{CLOCK.format(at)}</time>
            {lines.map((line, index) => (
              <p key={index}>
                <Line>{line}</Line>
              </p>
            ))}
            {undone && <Badge>Undone</Badge>}
          </li>
        );
      })}
    </ol>
  );
}

interface NewsProps {
  encounter: Encounter;
  /** Of several crews, the one whose rolls count. */
  crew?: string;
}

/** The scene's entries that stand, and those of them that could be the reader's own news. */
function useNews({ encounter, crew }: NewsProps) {
  const { check, other } = useRolls(encounter, crew);
  const standing = useTable().journal.value.filter(({ seq, undone }) => seq > encounter.scene && !undone);
  const own = standing.filter(
    ({ seq, correction }) => !correction && (!crew || seq === (other ?? check)?.seq),
  );
  return { standing, own };
}

/** The scene's last roll or other turn of events, for someone who waits. A declaration is neither. */
export function JustNow(props: NewsProps) {
  const news = useNews(props).own.filter(({ tone, lines }) => tone !== "plain" || lines.length > 1);
  return news.length > 0 ? <Entries label="Just now" entries={news.slice(-1)} /> : null;
}

/** What the GM has corrected since the last roll, and why. */
export function Corrections(props: NewsProps) {
  const { standing, own } = useNews(props);
  const since = own.filter(({ tone }) => tone !== "plain").at(-1)?.seq ?? 0;
  const fresh = standing.filter(({ seq, correction }) => correction && seq > since).slice(-CORRECTIONS_SHOWN);
  if (fresh.length === 0) return null;
  return (
    <Notice tone="special" icon={SlidersHorizontal}>
      <ul class="journal-corrections" aria-label="Corrections">
        {fresh.map(({ seq, lines }) => (
          <li key={seq}>{lines[0]}</li>
        ))}
      </ul>
    </Notice>
  );
}

/** Reads new journal lines out to a screen reader. */
export function Announcer({ entries }: { entries?: readonly JournalEntry[] }) {
  const table = useTable();
  const tail = entries ?? table.journal.value;
  const newest = tail.at(-1)?.seq ?? 0;
  const heard = useRef(newest);
  const [fresh, setFresh] = useState<JournalEntry[]>([]);
  useEffect(() => {
    // After a long sleep, the last few are enough.
    setFresh(tail.filter((entry) => entry.seq > heard.current).slice(-3));
    heard.current = newest;
  }, [newest]);
  return (
    <div class="visually-hidden" role="log" aria-label="New in the journal">
      {fresh.map(({ seq, lines }) => (
        <p key={seq}>{lines.join(" ")}</p>
      ))}
    </div>
  );
}
