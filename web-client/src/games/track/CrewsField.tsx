import { Scenery } from "../../scene/art/Scenery";
import type { Contest, Entrant } from "../../scene/contest";
import { asCrew, crewsOf, MOST_CREWS } from "../../scene/crews";
import { OpponentPlate } from "../../scene/OpponentPlate";
import { VerdictCard, WinnerCard } from "../../scene/VerdictCard";
import { coverOf } from "../cover";
import type { CrewsFieldProps } from "../scene";
import { along, Course } from "./Course";
import { newestFirst } from "./incidents";
import { Blow, Lane } from "./Lane";
import { ObstacleCard } from "./ObstacleCard";
import { Opponent } from "./Opponent";
import { courseOf } from "./opposition";
import { Plate } from "./Plate";
import { Ticker } from "./Ticker";
import type { Track } from "./types";

/** Up to this many plates have room for a second line. */
const MOST_ROOMY = 8;

/** An order that no score changes: the crews by their numbers, and then the rivals. */
function asListed(one: Entrant, other: Entrant): number {
  const number = ({ several }: Entrant) => several?.number ?? MOST_CREWS + 1;
  return number(one) - number(other) || one.name.localeCompare(other.name) || one.id.localeCompare(other.id);
}

/** The obstacle as it lies before everyone, whoever is past it. */
function sharedObstacle({ obstacle }: Track) {
  return obstacle && { ...obstacle, cleared: null };
}

function Card({ track, contest, crew }: { track: Track; contest: Contest; crew: string | undefined }) {
  if (!track.outcome)
    return (
      <ObstacleCard track={crew ? asCrew(track, crew) : { ...track, obstacle: sharedObstacle(track) }} />
    );
  return crew ? (
    <VerdictCard encounter={asCrew(track, crew)} />
  ) : (
    <WinnerCard encounter={track} contest={contest} />
  );
}

/** A pursuer is on the tail of the last crew still running. Any other opponent measures itself by the first. */
function OpponentOfAll({ track, entrants }: { track: Track; entrants: readonly Entrant[] }) {
  const { opponent } = track;
  if (!opponent) return null;
  const running = entrants.filter(({ crew, out }) => crew && !out);
  const successes = running.at(courseOf(opponent) === "flees" ? -1 : 0)?.successes ?? 0;
  const { Foe } = coverOf(track.kind).poster;
  return (
    <Opponent track={{ ...track, successes }} opponent={opponent} top="50%">
      <Foe variant={0} />
    </Opponent>
  );
}

/** Every crew and rival in a lane, the leader's at the top. More than `rows` become a board of plates in columns. */
export function CrewsField({ encounter: track, contest, crew, rows: mostRows }: CrewsFieldProps<Track>) {
  const { entrants } = contest;
  const columns = Math.ceil(entrants.length / (mostRows ?? entrants.length));
  const rows = Math.ceil(entrants.length / columns);
  const { Backdrop } = coverOf(track.kind).poster;
  const incidents = newestFirst(track.incidents);
  // An element that moves in the page loses its transition, so only the styles follow the running order.
  const steady = [...entrants].sort(asListed);
  const lanes = { track, entrants, incidents };
  const shape = [
    columns > 1 ? "field-board" : "field-lanes",
    !mostRows && rows <= MOST_ROOMY ? "field-roomy" : "",
    contest.podium ? "" : "field-flagged",
  ].join(" ");
  return (
    <div
      class={`field-of-play field-track field-crews ${shape}`}
      style={{ "--lanes": rows, "--columns": columns }}
      data-columns={columns}
      data-crew={track.opponent && courseOf(track.opponent)}
    >
      <Scenery encounter={track}>
        <Backdrop progress={crewsOf(track).reduce((sum, { successes }) => sum + successes, track.round)} />
      </Scenery>
      <div class="runway">
        <div class="field-news">
          {track.opponent && !track.outcome && (incidents.length === 0 || !mostRows) && (
            <OpponentPlate encounter={track} />
          )}
          <Ticker incidents={incidents} entrants={entrants} />
        </div>
        <ul class="plates" aria-label="The field">
          {steady.map((entrant) => {
            const slot = entrants.indexOf(entrant);
            const style = {
              "--row": slot % rows,
              "--column": Math.floor(slot / rows),
              "--run": along(track, entrant.successes),
            };
            return (
              <Plate
                key={entrant.id}
                track={track}
                entrant={entrant}
                own={entrant.id === crew}
                style={style}
              />
            );
          })}
        </ul>
        {columns === 1 && (
          <Course track={{ ...track, successes: Math.max(...entrants.map(({ successes }) => successes)) }}>
            <div class="lanes">
              <OpponentOfAll track={track} entrants={entrants} />
              {steady.map((entrant) => (
                <Lane key={entrant.id} {...lanes} entrant={entrant} />
              ))}
              <Blow {...lanes} />
            </div>
          </Course>
        )}
      </div>
      <div class="card-slot">
        <Card track={track} contest={contest} crew={crew} />
      </div>
    </div>
  );
}
