import { Brush, LayoutList, Orbit, SearchX } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Attendance, TableList, TableSummary } from "../../net/types";
import { Button, Empty, LinkButton, Loading, messageOf, Panel, Retry, TextField } from "../../ui";
import type { Polled } from "../polling";
import { ClearSamples } from "./ClearSamples";
import { TableRow } from "./TableRow";

const SEARCH_FROM = 8;
const SHOWN_AT_ONCE = 12;

function plain(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

function matching(tables: TableSummary[], search: string): TableSummary[] {
  const words = plain(search).split(/[\s#]+/);
  return tables.filter(({ name, players, table }) => {
    const text = plain([name, ...players].join(" "));
    // An id is hexadecimal, so a short word would find it by chance.
    return words.every((word) => text.includes(word) || (word.length >= 4 && table.endsWith(word)));
  });
}

export function TablesPanel({ list, connected }: { list: Polled<TableList>; connected: Attendance[] }) {
  const [search, setSearch] = useState("");
  const [most, setMost] = useState(SHOWN_AT_ONCE);
  const [clearing, setClearing] = useState<TableSummary[] | null>(null);
  const tables = list.data?.tables;
  const attendance = new Map(connected.map((each) => [each.table, each]));
  const samples = tables?.filter(({ sample, table }) => sample && !attendance.has(table)) ?? [];
  const found = matching(tables ?? [], search);

  const clear = samples.length > 0 && (
    <Button size="small" icon={Brush} aria-haspopup="dialog" onClick={() => setClearing(samples)}>
      Clear out old samples
    </Button>
  );
  return (
    <Panel title="Every table" icon={LayoutList} actions={clear}>
      {Boolean(list.failure) && <Retry onRetry={list.refresh}>{messageOf(list.failure)}</Retry>}
      {!tables && !list.failure && <Loading>Reading the tables…</Loading>}
      {tables?.length === 0 && (
        <Empty icon={Orbit} title="No tables yet" action={<LinkButton href="#/">Make one</LinkButton>}>
          Each table that is made here will be on this list. If you have a backup, restore it.
        </Empty>
      )}
      {tables && (tables.length >= SEARCH_FROM || search) && (
        <TextField
          label="Search the tables"
          hideLabel
          placeholder="Find a table or a player"
          value={search}
          onChange={setSearch}
          maxLength={120}
        />
      )}
      {search && found.length === 0 && (
        <div role="status">
          <Empty icon={SearchX} title="No table matches">
            Try fewer words.
          </Empty>
        </div>
      )}
      {tables && found.length > 0 && (
        <ul class="host-tables">
          {found.slice(0, most).map((table) => (
            <TableRow
              key={table.table}
              table={table}
              all={tables}
              attendance={attendance.get(table.table)}
              onChanged={list.refresh}
            />
          ))}
        </ul>
      )}
      {found.length > most && (
        <Button variant="quiet" onClick={() => setMost(most * 3)}>
          Show more ({found.length - most} left)
        </Button>
      )}
      {clearing && (
        <ClearSamples shown={clearing} onClose={() => setClearing(null)} onCleared={list.refresh} />
      )}
    </Panel>
  );
}
