import { History, Maximize, Radar } from "lucide-preact";
import { useTable, useView } from "../net/context";
import { Announcer } from "../play/Journal";
import { keyedHref } from "../replay/links";
import { Showing } from "../replay/Showing";
import { Story } from "../replay/Story";
import { Stage } from "../scene";
import { Badge, Empty, IconButton, LinkButton, toastError } from "../ui";
import { behind } from "./delay";

function toggleFullScreen() {
  (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen()
  ).catch(toastError);
}

/** The table, read-only, for a second screen or an audience. */
export function WatchScreen() {
  const table = useTable();
  const view = useView();
  const delay = table.seat.value?.delay ?? 0;
  const actions = (
    <>
      {delay > 0 && <Badge tone="warn">{behind(delay)}</Badge>}
      <LinkButton
        variant="quiet"
        class="button-icon"
        icon={History}
        href={keyedHref(["history", table.table])}
      >
        <span class="visually-hidden">Past scenes</span>
      </LinkButton>
      {document.fullscreenEnabled && (
        <IconButton icon={Maximize} label="Full screen" onClick={toggleFullScreen} />
      )}
    </>
  );
  return (
    <Showing
      title={view.name}
      secret={view.encounter?.options.includes("secret_numbers") ?? false}
      actions={actions}
    >
      <Announcer />
      {view.encounter ? (
        <div class="theatre ambient" data-seq={table.seq.value}>
          <Stage view={view} chance={table.meter.value} />
          <div class="theatre-side">
            <Story entries={table.journal.value} />
          </div>
        </div>
      ) : (
        <Empty icon={Radar} title="Waiting for the first scene">
          Leave this page open. The scene appears as soon as the GM starts it.
        </Empty>
      )}
    </Showing>
  );
}
