import { QrCode } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { href, shareUrl } from "../app/router";
import { ChoiceFace } from "../audience/ChoiceFace";
import { type Poll, pollOf, readPoll, tieBreakOf } from "../audience/poll";
import { votesOf } from "../audience/Tally";
import { useJustClosed, usePoll } from "../audience/usePoll";
import type { Connection } from "../net/connection";
import { useQr } from "../net/qr";
import type { SceneView } from "../scene/wording";
import { useFit } from "./fit";
import { samplePoll } from "./sampleAudience";
import "./poll.css";

function Invitation({ children }: { children: ComponentChildren }) {
  return (
    <div class="poll-code">
      {children}
      <p class="figure">Scan to vote</p>
    </div>
  );
}

function WatchCode({ table, watchKey }: { table: string; watchKey: string }) {
  const { image } = useQr(shareUrl(href(["watch", table], { key: watchKey })));
  if (!image) return null;
  return (
    <Invitation>
      <img src={image} alt="QR code of the watch link" />
    </Invitation>
  );
}

function SampleCode() {
  return (
    <Invitation>
      <QrCode aria-hidden="true" />
    </Invitation>
  );
}

interface PollWidgetProps {
  poll: Poll;
  /** False where no tally arrives: behind a delay, and in a replay. */
  counted: boolean;
  replayed?: boolean;
  /** The way to vote. */
  children?: ComponentChildren;
}

function Plate({ poll, counted, replayed, children }: PollWidgetProps) {
  const tieBreak = tieBreakOf(poll);
  return (
    <div ref={useFit()} class="overlay overlay-poll">
      <div class="overlay-pieces">
        <section class="poll-plate">
          <div class="poll-body">
            <p class="poll-head figure">
              <b>
                {poll.closed
                  ? "The audience chose"
                  : replayed
                    ? "The audience is choosing"
                    : "What comes next?"}
              </b>
              {replayed && <span>Replay</span>} {(counted || poll.closed) && <span>{votesOf(poll)}</span>}
            </p>
            <ol>
              {poll.choices.map((choice) => (
                <li key={choice.card.id} data-won={(poll.closed && choice.ahead) || undefined}>
                  <ChoiceFace poll={poll} choice={choice} counted={counted} />
                </li>
              ))}
            </ol>
            {tieBreak && <p class="muted">{tieBreak}</p>}
          </div>
          {!poll.closed && children}
        </section>
      </div>
    </div>
  );
}

/** On air while a poll is open, and for some seconds with its winner. */
function PollWidget({ poll, ...rest }: Omit<PollWidgetProps, "poll"> & { poll: Poll | null }) {
  const justClosed = useJustClosed(poll);
  return poll && (!poll.closed || justClosed) ? <Plate poll={poll} {...rest} /> : null;
}

/** `replayed` is the past scene that is on air in place of the table. */
export function LivePoll({ table, replayed }: { table: Connection; replayed: SceneView | undefined }) {
  const poll = usePoll(table);
  if (replayed)
    return <PollWidget key="past" poll={readPoll(pollOf(replayed.encounter))} counted={false} replayed />;
  const watchKey = table.codes.value?.watch_key;
  return (
    <PollWidget key="live" poll={poll} counted={!table.seat.value?.delay}>
      {watchKey && <WatchCode table={table.table} watchKey={watchKey} />}
    </PollWidget>
  );
}

export function SamplePoll({ beat }: { beat: number }) {
  return (
    <PollWidget poll={samplePoll(beat)} counted>
      <SampleCode />
    </PollWidget>
  );
}
