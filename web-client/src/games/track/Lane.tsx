import type { Incident } from "../../net/protocol";
import { Struck, Tally } from "../../scene/art/Struck";
import { paintOfEntrant } from "../../scene/CrewMark";
import type { Entrant } from "../../scene/contest";
import { EntrantCraft } from "../../scene/EntrantCraft";
import { useRises } from "../../scene/motion";
import { along, Hazard, lengthOf } from "./Course";
import { calloutFor, INCIDENTS } from "./incidents";
import { healthOf } from "./Plate";
import type { Track } from "./types";

/** The middle of a lane, as a share of them all. */
function across(lane: number, lanes: number): string {
  return `${(100 * (lane + 0.5)) / lanes}%`;
}

interface LanesProps {
  track: Track;
  /** In running order, which is the order of the lanes. */
  entrants: readonly Entrant[];
  /** Newest first. */
  incidents: readonly Incident[];
}

/** A craft, the trail of its successes, and a word for what last befell it. */
export function Lane({ track, entrants, incidents, entrant }: LanesProps & { entrant: Entrant }) {
  const { id, successes, out, several } = entrant;
  const health = healthOf(track, entrant);
  const lost = health ? health.of - health.left : 0;
  const callout = calloutFor(incidents, id);
  const news = useRises(callout?.seq ?? 0);
  const nose = along(track, successes);
  const top = across(entrants.indexOf(entrant), entrants.length);
  const met = several?.obstacle && (several.phase === "obstacle" || several.obstacle.cleared !== null);
  const side = 2 * successes > lengthOf(track) ? "callout-behind" : "";
  return (
    <>
      <span class={`trail ${paintOfEntrant(entrant)}`} style={{ top, width: nose }} />
      <span
        class={`runner runner-entrant painted ${paintOfEntrant(entrant)} ${out ? "runner-out" : "afloat"}`}
        style={{ top, left: nose }}
      >
        <Struck damage={lost} wear={health ? lost / health.of : 0}>
          <EntrantCraft kind={track.kind} entrant={entrant} />
        </Struck>
        <Tally of="score" value={successes} />
        <Tally of="damage" value={lost} />
        {met && <Hazard track={several} />}
        {callout && (
          <span
            key={news}
            class={`callout figure tone-${callout.tone} ${side} ${news ? "callout-news" : ""}`}
          >
            <callout.Icon />
            {callout.word}
          </span>
        )}
      </span>
    </>
  );
}

/** A line from whoever has just rammed or fired to their target. It stays until the next check. */
export function Blow({ track, entrants, incidents }: LanesProps) {
  const blow = incidents.find(({ kind, seq }) => INCIDENTS[kind].on && seq === track.last_check?.seq);
  const [from, to] = [blow?.by, blow?.on?.[0]].map((id) => entrants.find((entrant) => entrant.id === id));
  if (!blow || !from || !to) return null;
  const x = ({ successes }: Entrant) => along(track, successes);
  const y = (entrant: Entrant) => across(entrants.indexOf(entrant), entrants.length);
  return (
    <svg key={blow.seq} class={`blow blow-${blow.kind} tone-${INCIDENTS[blow.kind].tone}`} aria-hidden="true">
      <line x1={x(from)} y1={y(from)} x2={x(to)} y2={y(to)} />
      {blow.success !== false && <circle cx={x(to)} cy={y(to)} r="0.7em" />}
    </svg>
  );
}
