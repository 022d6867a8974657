import { Crown } from "lucide-preact";
import { href, shareUrl } from "../../app/router";
import { pollOf, readPoll, tieBreakOf } from "../../audience/poll";
import type { Encounter } from "../../games/registry";
import { QrCode } from "../../gm/controls/QrCode";
import { useTable } from "../../net/context";
import { count } from "../../ui/format";
import { Name } from "../../ui/Name";
import { Art } from "./Art";
import { useFitted } from "./useFitted";
import "./poll.css";

function ChoiceName({ name }: { name: string }) {
  return (
    <h3 ref={useFitted<HTMLHeadingElement>(name)}>
      <Name>{name}</Name>
    </h3>
  );
}

/** The audience's vote on the next obstacle, and then its winner. */
export function Poll({ encounter }: { encounter: Encounter | null }) {
  const table = useTable();
  const poll = readPoll(pollOf(encounter), table.tally.value);
  if (!poll) return null;
  const { closed, total } = poll;
  const key = !closed && table.codes.value?.watch_key;
  return (
    <div class="ballot tone-special" data-closed={closed ? "" : undefined}>
      <div class="room-rays" />
      <header>
        <p class="room-label">{tieBreakOf(poll) ?? count(total, "vote")}</p>
        <h2>{closed ? "The votes are in" : "Audience, what comes next?"}</h2>
      </header>
      <ul class="ballot-choices" style={{ "--choices": poll.choices.length }}>
        {poll.choices.map(({ card, votes, share, ahead }) => {
          const won = closed && ahead;
          return (
            <li key={card.id} class={won ? "ballot-winner" : undefined}>
              <Art card={card} />
              {won && (
                <b class="room-tag">
                  <Crown aria-hidden="true" /> Winner
                </b>
              )}
              <ChoiceName name={card.name} />
              <p class="ballot-count figure">
                <span class="ballot-bar">
                  <span style={{ transform: `scaleX(${share})` }} />
                </span>
                {votes}
              </p>
            </li>
          );
        })}
      </ul>
      {key && (
        <div class="ballot-way">
          <QrCode url={shareUrl(href(["watch", table.table], { key }))} label="QR code of the watch page" />
          <p class="figure">Scan to vote</p>
        </div>
      )}
    </div>
  );
}
