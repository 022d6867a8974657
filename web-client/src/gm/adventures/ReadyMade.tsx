import { BookMarked, Check, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLoad } from "../../net/loading";
import type { AdventureOutline } from "../../net/types";
import { Button, Name, Panel, toastError } from "../../ui";
import { useWaiting } from "../../ui/waiting";
import { LoadState } from "../controls/LoadState";
import { useGm } from "../table";
import { Itinerary } from "./Itinerary";
import { LoadDialog, load, type Offered } from "./LoadDialog";
import { LoadFile } from "./LoadFile";

function Book({ offered }: { offered: Offered }) {
  const { table, view } = useGm();
  const { waiting, wait } = useWaiting();
  const [asking, setAsking] = useState(false);
  const { title, summary, cover, scenes, library } = offered.outline;
  const here = scenes.some((scene) => scene.here);
  const nothingToAsk =
    !here && Object.keys(view.characters).length === 0 && !library.some(({ here }) => here);
  const take = () => wait(() => load(table, offered, true).catch(toastError));
  return (
    <li class="adventure-book gm-tile stack tight">
      <div class="adventure-jacket">
        {cover && <img class="adventure-cover" src={cover} alt="" loading="lazy" />}
        <h3>
          <Name>{title ?? ""}</Name>
        </h3>
      </div>
      <p class="muted small grow">{summary}</p>
      <Itinerary scenes={scenes} />
      <Button
        variant={here ? "quiet" : "plain"}
        icon={here ? Check : Plus}
        aria-busy={waiting}
        aria-haspopup={nothingToAsk ? undefined : "dialog"}
        onClick={nothingToAsk ? take : () => setAsking(true)}
      >
        {here ? "Loaded. Load it afresh" : "Load this adventure"} <span class="visually-hidden">{title}</span>
      </Button>
      {asking && <LoadDialog offered={offered} onClose={() => setAsking(false)} />}
    </li>
  );
}

/** The adventures that come with Ionwake, and the way in for a file. */
export function ReadyMade() {
  const { table, view } = useGm();
  const shelf = useLoad(
    (signal) => table.request<Record<string, AdventureOutline>>("adventures", { signal }),
    [view.library.scenes.map(({ id }) => id).join(), Object.keys(view.characters).join()],
  );
  return (
    <Panel title="Adventures" icon={BookMarked} tone="special" actions={<LoadFile />}>
      {shelf.data ? (
        <ul class="adventure-shelf">
          {Object.entries(shelf.data).map(([id, outline]) => (
            <Book key={id} offered={{ outline, route: `adventures/${id}` }} />
          ))}
        </ul>
      ) : (
        <LoadState of={shelf} />
      )}
    </Panel>
  );
}
