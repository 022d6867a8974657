import { EntrantName } from "../../scene/CrewMark";
import { type Contest, winningPlaces } from "../../scene/contest";
import { awaitedCrews, stateOfCrew } from "../../scene/crewState";
import { Gauge } from "../../scene/Gauge";
import { count, ordinal } from "../../ui/format";
import { Name } from "../../ui/Name";
import { healthOf } from "./Plate";
import type { Track } from "./types";

/** What wins, and how many crews the round waits for. */
export function FieldGauges({ encounter: track }: { encounter: Track }) {
  const awaited = awaitedCrews(track).length;
  const goal = track.podium ? winningPlaces(track.podium) : count(track.needed, "success", "successes");
  return (
    <>
      <span class="gauge-obstacle figure">
        {track.obstacle && !track.outcome && (
          <>
            <span class="caption">Obstacle </span>
            <Name clip>{track.obstacle.card.name}</Name>{" "}
          </>
        )}
      </span>
      {awaited > 0 && <Gauge label="Waiting for" value={awaited} class="gauge-awaited" />}
      <Gauge label="To win" value={goal} class="gauge-goal" />
    </>
  );
}

/** What decides the result. */
export function WinExplained({ track: { podium, rounds, needed } }: { track: Track }) {
  if (!podium) return <>{`After round ${rounds}, ${needed} win at a cost and ${needed + 1} win clean.`}</>;
  const places = podium === 1 ? "1st place wins" : `the top ${podium} win`;
  return (
    <>{`After round ${rounds}, ${places}, with at least 1 success. More successes also mean smaller losses.`}</>
  );
}

/** The whole field as a table. */
export function FieldExplained({ encounter: track, contest }: { encounter: Track; contest: Contest }) {
  return (
    <table class="ledger ledger-field">
      <thead>
        <tr>
          <th>Place</th>
          <th>Craft</th>
          <th>Successes</th>
          <th>State</th>
        </tr>
      </thead>
      <tbody>
        {contest.entrants.map((entrant) => (
          <tr key={entrant.id}>
            <td>{ordinal(entrant.place)}</td>
            <td>
              <EntrantName entrant={entrant} />
            </td>
            <td>{entrant.successes}</td>
            <td>
              {entrant.several
                ? [stateOfCrew(track, entrant.several)?.word, healthOf(track, entrant)?.reading]
                    .filter(Boolean)
                    .join(", ")
                : "Rival"}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
