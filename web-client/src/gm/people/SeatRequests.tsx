import { ListChecks, UserRoundCheck } from "lucide-preact";
import { createPortal } from "preact";
import { useState } from "preact/hooks";
import type { SeatRequest } from "../../net/types";
import { addresses } from "../../reach/addresses";
import { useTunnelNews } from "../../reach/useTunnelNews";
import { Button, Name, Names } from "../../ui";
import { openDialogs } from "../../ui/toast";
import { useDiscordNews } from "../broadcast/DiscordNews";
import { useGm } from "../table";
import { useInvite, useUnexpired } from "./invite";
import { RollCall } from "./RollCall";
import { TunnelNews } from "./TunnelNews";

/** Players who have tapped "That's me", and news of their link and of Discord, over whatever the GM has open. */
export function SeatRequests() {
  const { view, isConnected } = useGm();
  const { invite, change } = useInvite();
  const requests = useUnexpired(invite.data?.requests ?? []).filter(({ player }) => player in view.players);
  const { news, noted } = useTunnelNews(addresses.value?.tunnel);
  const discordNews = useDiscordNews();
  const [calling, setCalling] = useState(false);
  if (calling) return <RollCall requests={requests} onClose={() => setCalling(false)} />;

  function card({ id, player, mark }: SeatRequest) {
    const name = view.players[player] ?? "";
    const held = Object.values(view.characters).filter((character) => character.player === player);
    const decide = (approve: boolean, done: string) => () =>
      change(`requests/${id}`, { json: { approve }, once: `${approve}` }, done);
    return (
      <section
        key={id}
        class="gm-request stack tight tone-accent"
        aria-label={`Request ${mark} for the seat of ${name}`}
      >
        <p class="gm-request-head">
          <UserRoundCheck size={18} aria-hidden="true" />
          <span class="grow">
            A new device asks to be{" "}
            <b>
              <Name>{name}</Name>
            </b>
          </span>
        </p>
        <p class="muted small">
          {held.length > 0 && (
            <>
              Plays <Names names={held.map((character) => character.label)} />.{" "}
            </>
          )}
          Its screen shows <b class="figure">{mark}</b>.
        </p>
        {isConnected(player) && (
          <p class="small toned tone-warn">Another device is in this seat now, and would lose it.</p>
        )}
        <div class="row">
          <Button size="small" onClick={decide(false, "Declined.")}>
            Decline
          </Button>
          <Button size="small" variant="primary" onClick={decide(true, "The seat is theirs again.")}>
            Approve
          </Button>
        </div>
      </section>
    );
  }

  const list = (
    <div class="gm-requests stack tight" aria-live="polite">
      {news && <TunnelNews news={news} code={invite.data?.join_code} onNoted={noted} />}
      {discordNews}
      {requests.map(card)}
      {requests.length > 1 && (
        <Button
          class="gm-roll-call-key"
          variant="primary"
          icon={ListChecks}
          aria-haspopup="dialog"
          onClick={() => setCalling(true)}
        >
          Roll call: {requests.length} waiting
        </Button>
      )}
    </div>
  );
  // A modal makes the rest of the page deaf to taps.
  const top = (news || discordNews || requests.length > 0) && openDialogs.value.at(-1);
  const dialog = top && document.getElementById(top)?.closest("dialog");
  return dialog ? createPortal(list, dialog) : list;
}
