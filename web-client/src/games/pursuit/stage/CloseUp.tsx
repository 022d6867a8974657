import { Flag } from "lucide-preact";
import type { PursuitView } from "../../../net/protocol";
import { Drawing } from "../../../scene/art/Drawing";
import { emblemOf } from "../../../scene/art/emblems";
import { Likeness, painted } from "../../../scene/art/Likeness";
import { Struck, Tally } from "../../../scene/art/Struck";
import { useRises } from "../../../scene/motion";
import { Starship } from "../../starship/Starship";
import { Party } from "./Party";
import { Ring } from "./Ring";
import { leadOf, roundsLeft } from "./standing";
import { TERRAINS } from "./terrains";

/** Where the obstacle stands, in percent of the width: it leaves room on the side where the other is. */
const OBSTACLE_AT = { run_away: 84, chase_down: 48, competitive: 62, beat_the_clock: 80 };

/** Where the crew's front is. It closes on the obstacle as the points fill, and at the end runs on. */
function crewAt({ mode, obstacle, points, outcome }: PursuitView): number {
  if (obstacle) return OBSTACLE_AT[mode] - 13 + (6 * points) / obstacle.points;
  if (outcome?.result === "success" && mode !== "chase_down") return 90;
  return outcome?.result === "success" ? 60 : OBSTACLE_AT[mode] - 13;
}

/** Quite abreast, the other side would be hidden behind the crew. */
function levelOffset({ mode, terrain, crew }: PursuitView): number {
  if (mode === "chase_down") return 12;
  return terrain === "space" ? -8 : -Math.min(22, 2 + 7 * crew.length);
}

/** Where the other side's front is. The further off it is, the less each obstacle adds, so it stays in sight. */
function foeAt(chase: PursuitView): number {
  const [lead, crew] = [leadOf(chase), crewAt(chase)];
  if (lead === 0) return crew + levelOffset(chase);
  const [near, far] = lead > 0 ? [crew - 31, 12] : [Math.max(OBSTACLE_AT[chase.mode] + 26, crew + 8), 99];
  return far + (near - far) * 0.6 ** (Math.abs(lead) - 1);
}

function Foe({ chase }: { chase: PursuitView }) {
  const { opponent, terrain, mode } = chase;
  const look = opponent?.look ?? "people";
  const afoot = look === "people" && terrain !== "space";
  const lead = leadOf(chase);
  return (
    <span class={`run-side run-foe ${afoot ? "" : "afloat"}`} style={{ "--at": `${foeAt(chase)}%` }}>
      <Likeness look={look === "people" ? "ships" : look} picture={opponent?.picture} foe>
        {afoot ? <Party size={mode === "chase_down" ? 1 : 3} foe /> : <Starship foe={0} />}
      </Likeness>
      {!chase.outcome && (
        <span class="run-distance figure">
          {lead ? `${Math.abs(lead)} ${lead > 0 ? "behind" : "ahead"}` : "level"}
        </span>
      )}
    </span>
  );
}

function Crew({ chase }: { chase: PursuitView }) {
  const { terrain, crew, last_check: check } = chase;
  const stumbles = useRises(check?.degree === "critical_failure" ? check.seq : 0);
  const afoot = terrain !== "space";
  return (
    <span class={`run-side run-crew ${afoot ? "" : "afloat"}`} style={{ left: `${crewAt(chase)}%` }}>
      <Struck damage={stumbles}>{afoot ? <Party size={crew.length} /> : <Starship />}</Struck>
    </span>
  );
}

/** The one before and the one after wait out of sight, so that each slides in and out. */
function Obstacle({ chase, leg }: { chase: PursuitView; leg: number }) {
  const { cleared, obstacle, terrain } = chase;
  const known = chase.reached[leg];
  const Emblem = emblemOf(known);
  const needed = known?.points ?? 1;
  const points = leg < cleared ? needed : leg === cleared ? chase.points : 0;
  const place = leg < cleared ? "run-passed tone-good" : known ? "tone-warn" : "run-awaited tone-warn";
  return (
    <span class={`run-obstacle ${place}`}>
      <Ring value={points} of={needed}>
        <Drawing card={leg === cleared ? obstacle : null}>
          <Emblem />
        </Drawing>
      </Ring>
      <Tally of="score" value={points} />
      <span class="craft run-block">
        <svg viewBox="-50 -14 100 64" aria-hidden="true">
          {painted(TERRAINS[terrain].block)}
        </svg>
      </span>
    </span>
  );
}

function Clock({ left, of }: { left: number; of: number }) {
  return (
    <span class={`run-clock ${left > 1 ? "tone-accent" : "tone-bad"}`}>
      <Ring value={left} of={of}>
        <b class="figure">{left}</b>
      </Ring>
      <span class="run-distance figure">{left === 1 ? "round left" : "rounds left"}</span>
    </span>
  );
}

/** The crew at its obstacle, and the other side as near as it is. */
export function CloseUp({ chase }: { chase: PursuitView }) {
  const { cleared, length, rounds } = chase;
  const last = chase.outcome?.result === "success" ? cleared - 1 : length - 1;
  const legs = [cleared - 1, cleared, cleared + 1].filter((leg) => leg >= 0 && leg <= last);
  return (
    <div class="run-close" style={{ "--obstacle": `${OBSTACLE_AT[chase.mode]}%` }} aria-hidden="true">
      {legs.map((leg) => (
        <Obstacle key={leg} chase={chase} leg={leg} />
      ))}
      <span class={cleared < length ? "run-finish run-awaited" : "run-finish"}>
        <Flag />
      </span>
      {rounds === null ? <Foe chase={chase} /> : <Clock left={roundsLeft(chase)} of={rounds} />}
      <Crew chase={chase} />
    </div>
  );
}
