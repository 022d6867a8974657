import { href, shareUrl, typedAddress } from "../../app/router";
import { coverOf } from "../../games/cover";
import { FIRST_GAME } from "../../games/registry";
import { QrCode } from "../../gm/controls/QrCode";
import { useTable } from "../../net/context";
import type { SpectatorView } from "../../net/protocol";
import { Name } from "../../ui/Name";
import { useFitted } from "../beats/useFitted";
import { Muster, membersOf } from "./Muster";
import "../title/vista.css";
import "./lobby.css";

function WayIn({ code }: { code: string }) {
  const address = typedAddress();
  return (
    <section class="way-in" aria-label="How to join" ref={useFitted<HTMLElement>(address)}>
      <p class="way-in-call figure">Scan to join</p>
      <QrCode url={shareUrl(href(["join", code]))} label="QR code of the join code" />
      <p class="muted">or open</p>
      <p class="way-in-address figure">{address}</p>
      <p class="muted">and type</p>
      <p class="way-in-code figure">{code}</p>
    </section>
  );
}

/** Before a scene and between scenes: the way in, and who has come. */
export function Lobby({ view }: { view: SpectatorView }) {
  const codes = useTable().codes.value;
  const code = codes?.join_code;
  const members = membersOf(view, codes?.players ?? [], Boolean(code));
  const { Backdrop, Crew } = coverOf(FIRST_GAME).poster;
  const empty = members.length === 0;
  const awaited = view.encounter ? "The next scene starts soon" : "The first scene starts soon";
  return (
    <div class={`bookend lobby ${code ? "lobby-open" : ""} ${empty ? "lobby-empty" : ""}`}>
      <div class="vista">
        <Backdrop progress={0} />
      </div>
      <div class="lobby-main">
        <header ref={useFitted<HTMLElement>(`${view.name} ${Boolean(code)}`)}>
          <h2>
            <Name>{view.name}</Name>
          </h2>
        </header>
        <div class="lobby-floor">{!empty && <Muster members={members} />}</div>
        <p class="room-label">{code && empty ? "Who will be first aboard?" : awaited}</p>
        <span class="lobby-ship">
          <Crew />
        </span>
      </div>
      {code && <WayIn code={code} />}
    </div>
  );
}
