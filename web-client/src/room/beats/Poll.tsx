import { Crown } from "lucide-preact";
import { href, shareUrl } from "../../app/router";
import { QrCode } from "../../gm/controls/QrCode";
import { useTable } from "../../net/context";
import type { PollView } from "../../net/protocol";
import { count } from "../../ui/format";
import { Name } from "../../ui/Name";
import { Art } from "./Art";
import "./poll.css";

/** The audience's vote on the next obstacle, and then its winner. */
export function Poll({ poll }: { poll: PollView }) {
  const table = useTable();
  const tally = table.tally.value;
  const votes = new Map(Object.entries(poll.votes ?? (tally?.poll === poll.id ? tally.votes : {})));
  const total = [...votes.values()].reduce((sum, some) => sum + some, 0);
  const key = poll.winner === null && table.codes.value?.watch_key;
  return (
    <div class="ballot tone-special" data-closed={poll.winner === null ? undefined : ""}>
      <div class="room-rays" />
      <header>
        <p class="room-label">{count(total, "vote")}</p>
        <h2>
          {poll.winner === null
            ? "Audience, what comes next?"
            : total
              ? "The audience has chosen"
              : "Nobody voted"}
        </h2>
      </header>
      <ul class="ballot-choices" style={{ "--choices": poll.choices.length }}>
        {poll.choices.map((card) => {
          const share = (votes.get(card.id) ?? 0) / (total || 1);
          const won = card.id === poll.winner;
          return (
            <li key={card.id} class={won ? "ballot-winner" : undefined}>
              <Art card={card} />
              {won && (
                <b class="room-tag">
                  <Crown aria-hidden="true" /> Winner
                </b>
              )}
              <h3>
                <Name>{card.name}</Name>
              </h3>
              <p class="ballot-count figure">
                <span class="ballot-bar">
                  <span style={{ transform: `scaleX(${share})` }} />
                </span>
                {votes.get(card.id) ?? 0}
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
