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

function Book({ offered, brief }: { offered: Offered; brief: boolean }) {
  const { table, view } = useGm();
  const { waiting, wait } = useWaiting();
  const [asking, setAsking] = useState(false);
  const { title, summary, cover, scenes, library } = offered.outline;
  const here = scenes.some((scene) => scene.here);
  const nothingToAsk =
    !here && Object.keys(view.characters).length === 0 && !library.some(({ here }) => here);
  const take = () => wait(() => load(table, offered, true).catch(toastError));
  const jacket = cover && <img class="adventure-cover" src={cover} alt="" loading="lazy" />;
  const heading = (
    <h3>
      <Name>{title ?? ""}</Name>
    </h3>
  );
  const loader = (
    <>
      <Button
        variant={here ? "quiet" : "plain"}
        size={brief ? "small" : undefined}
        icon={here ? Check : Plus}
        aria-busy={waiting}
        aria-haspopup={nothingToAsk ? undefined : "dialog"}
        onClick={nothingToAsk ? take : () => setAsking(true)}
      >
        {here ? "Loaded. Load it afresh" : brief ? "Load" : "Load this adventure"}{" "}
        <span class="visually-hidden">{title}</span>
      </Button>
      {asking && <LoadDialog offered={offered} onClose={() => setAsking(false)} />}
    </>
  );
  if (brief) {
    return (
      <li class="adventure-spine">
        {jacket}
        <div class="grow">
          {heading}
          <p class="muted gm-excerpt" title={summary ?? undefined}>
            {summary}
          </p>
        </div>
        {loader}
      </li>
    );
  }
  return (
    <li class="adventure-book gm-tile stack tight">
      <div class="adventure-jacket">
        {jacket}
        {heading}
      </div>
      <p class="muted small grow">{summary}</p>
      <Itinerary scenes={scenes} />
      {loader}
    </li>
  );
}

/** The adventures that come with Ionwake, and the way in for a file. `brief` gives each one line. */
export function ReadyMade({ brief = false }: { brief?: boolean }) {
  const { table, view } = useGm();
  const shelf = useLoad(
    (signal) => table.request<Record<string, AdventureOutline>>("adventures", { signal }),
    [view.library.scenes.map(({ id }) => id).join(), Object.keys(view.characters).join()],
  );
  return (
    <Panel title="Adventures" icon={BookMarked} tone="special" actions={<LoadFile />}>
      {shelf.data ? (
        <ul class={brief ? "stack tight" : "adventure-shelf"}>
          {Object.entries(shelf.data).map(([id, outline]) => (
            <Book key={id} offered={{ outline, route: `adventures/${id}` }} brief={brief} />
          ))}
        </ul>
      ) : (
        <LoadState of={shelf} />
      )}
    </Panel>
  );
}
