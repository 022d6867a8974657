import { History, Maximize, Presentation, Radar, X } from "lucide-preact";
import { pollOf, readPoll } from "../audience/poll";
import { ReactionRow } from "../audience/ReactionRow";
import { PollSummary } from "../audience/Tally";
import { useJustClosed } from "../audience/usePoll";
import { useTable, useView } from "../net/context";
import { Announcer } from "../play/Journal";
import { Suspense } from "../play/Suspense";
import { Auditorium } from "../replay/Auditorium";
import { keyedHref } from "../replay/links";
import { Story } from "../replay/Story";
import { Stage } from "../scene";
import { Telling } from "../scene/Passage";
import { useShowingOpen } from "../scene/Showing";
import { Shown } from "../scene/Shown";
import { hasSecretTrack } from "../scene/trackWords";
import { Badge, Empty, IconButton, LinkButton } from "../ui";
import { toggleFullScreen } from "../ui/fullScreen";
import { Ballot } from "./Ballot";
import { behind } from "./delay";
import "./watch.css";

/** The table, for a second screen or an audience, which can vote and react. */
export function WatchScreen() {
  const table = useTable();
  const view = useView();
  const delay = table.seat.value?.delay ?? 0;
  const [open, setOpen] = useShowingOpen(view.showing);
  const showing = open ? view.showing : null;
  const closer = <IconButton icon={X} label="Close what the GM shows" onClick={() => setOpen(false)} />;
  const poll = readPoll(pollOf(view.encounter));
  const voting = useJustClosed(poll) || poll?.closed === false;
  const reactions = view.reactions && delay === 0 && table.seat.value?.audience !== "gm" && (
    <div class="watch-reactions">
      <ReactionRow />
    </div>
  );
  const actions = (
    <>
      {view.showing && !open && (
        <IconButton icon={Presentation} label="See what the GM shows" onClick={() => setOpen(true)} />
      )}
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
    <Auditorium
      title={view.name}
      secret={view.encounter?.options.includes("secret_numbers") || hasSecretTrack(view.encounter ?? {})}
      actions={actions}
    >
      <Announcer />
      {voting && <Ballot />}
      <Suspense />
      {view.encounter ? (
        <div class="theatre ambient" data-seq={table.seq.value}>
          <Stage view={{ ...view, showing }} chance={table.meter.value} closer={closer} compact={voting} />
          <div class="theatre-side">
            {poll && !voting && <PollSummary poll={poll} />}
            <Telling encounter={view.encounter} />
            <Story entries={table.journal.value} />
            {reactions}
          </div>
        </div>
      ) : showing ? (
        <Shown showing={showing} actions={closer} />
      ) : (
        <Empty icon={Radar} title="Waiting for the first scene">
          Leave this page open. The scene appears as soon as the GM starts it.
        </Empty>
      )}
      {!view.encounter && reactions}
      {reactions && <div class="watch-clearance" />}
    </Auditorium>
  );
}
