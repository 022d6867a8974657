import { coverOf } from "../../games/cover";
import type { Encounter } from "../../games/registry";
import { roomParts } from "../../games/room";
import { titleOf } from "../../games/scene";
import type { Outcome, SpectatorView } from "../../net/protocol";
import { Name } from "../../ui/Name";
import { useFitted } from "../beats/useFitted";
import { Matchup } from "./Matchup";
import { Vista } from "./Vista";
import "./title.css";

const MOST_WAYS = 3;

interface TermsProps {
  encounter: Encounter;
  result: Outcome["result"];
  usual: string | null;
}

/** The game's own way to a result, and the tracks that also lead to it. */
function Terms({ encounter: { tracks = {} }, result, usual }: TermsProps) {
  const byTrack = Object.values(tracks).filter(({ ends }) => ends === result);
  const ways = [
    ...(usual ? [usual] : []),
    ...byTrack.map(({ name, goal }) => `\u2068${name}\u2069 reaches ${goal}`),
  ];
  if (ways.length === 0) return null;
  const wins = result === "success";
  return (
    <div class={wins ? "tone-good" : "tone-bad"}>
      <dt class="room-tag">{wins ? "To win" : "To lose"}</dt>
      <dd class="figure">
        {ways.slice(0, MOST_WAYS).join(", or ")}
        {ways.length > MOST_WAYS && ", or more"}
      </dd>
    </div>
  );
}

function Billed({ encounter }: { encounter: Encounter }) {
  const { name, system, icon: Icon, tone } = coverOf(encounter.kind);
  const { win, lose } = roomParts(encounter).billing(encounter);
  const { title, story } = encounter;
  return (
    <div class="bookend title-card">
      <Vista encounter={encounter} picture={story?.opening?.picture} />
      <div class="title-fit" ref={useFitted<HTMLDivElement>(encounter.scene)}>
        <header>
          <p class={`room-tag tone-${tone}`}>
            <Icon aria-hidden="true" /> {title ? name : system}
          </p>
          <h2>
            <Name>{titleOf(encounter)}</Name>
          </h2>
          {story?.stakes && (
            <p class="title-stakes" dir="auto">
              {story.stakes}
            </p>
          )}
        </header>
        <div class="title-field">
          <Matchup encounter={encounter} />
        </div>
        <dl class="title-terms">
          <Terms encounter={encounter} result="success" usual={win} />
          <Terms encounter={encounter} result="failure" usual={lose} />
        </dl>
      </div>
    </div>
  );
}

export function TitleCard({ view: { encounter } }: { view: SpectatorView }) {
  return encounter && <Billed encounter={encounter} />;
}
