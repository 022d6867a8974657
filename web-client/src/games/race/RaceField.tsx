import type { RaceView } from "../../net/protocol";
import { Likeness } from "../../scene/art/Likeness";
import { Struck, Tally } from "../../scene/art/Struck";
import { wearOf } from "../../scene/VerdictCard";
import { ordinal } from "../../ui/format";
import { Name } from "../../ui/Name";
import { along, Course, Hazard } from "../track/Course";
import { Opponent } from "../track/Opponent";
import { courseOf } from "../track/opposition";
import { TrackField } from "../track/trackScene";
import { Car, PACK_PAINT, paintOf } from "./Car";
import { City } from "./City";

/** Everyone in a fixed order, each with a lane: the leader has the top one. */
function racersOf({ craft, successes, place, rivals }: RaceView) {
  const racers = [
    { id: "vehicle", name: craft, successes, place, picture: null, rival: undefined },
    ...Object.entries(rivals).map(([id, racer], rival) => ({ ...racer, id, rival })),
  ];
  const order = [...racers].sort((one, other) => one.place - other.place);
  return racers.map((racer) => ({ ...racer, lane: order.indexOf(racer) }));
}

function CrewCar({ race }: { race: RaceView }) {
  return (
    <>
      <Struck damage={-race.sdp} wear={wearOf(race, 1 - race.sdp / race.max_sdp)}>
        <Likeness picture={race.craft_picture}>
          <Car />
        </Likeness>
      </Struck>
      <Tally of="score" value={race.successes} />
      <Tally of="damage" value={-race.sdp} />
      <Hazard track={race} />
    </>
  );
}

export function RaceField({ encounter: race, chance }: { encounter: RaceView; chance: number | null }) {
  const racers = racersOf(race);
  const { opponent } = race;
  // A pursuer is on the crew's tail. Any other opponent has the far lane to itself.
  const farLanes = opponent && courseOf(opponent) !== "flees" ? 1 : 0;
  const lanes = racers.length + farLanes;
  const top = (lane: number) =>
    `calc(var(--verge) + (100% - var(--verge) - var(--ruler)) * ${(farLanes + lane + 0.5) / lanes})`;
  return (
    <TrackField
      track={race}
      chance={chance}
      class={`field-race ${lanes > 4 ? "field-crowded" : ""} ${race.story?.backdrop ? "field-open" : ""}`}
      lanes={lanes}
      Backdrop={City}
    >
      {racers.length > 1 && (
        <ul class="grid-order" aria-label="Standings">
          {racers.map(({ id, name, place, successes, lane, rival }) => (
            <li
              key={id}
              class={rival === undefined ? "ours" : undefined}
              style={{ top: top(lane), ...paintOf(rival) }}
            >
              <b class="figure">{place}</b> <Name clip>{name}</Name> <span class="figure">{successes}</span>
            </li>
          ))}
        </ul>
      )}
      <Course track={race}>
        {opponent && (
          <Opponent track={race} opponent={opponent} top={top(farLanes ? -1 : (racers[0]?.lane ?? 0))}>
            <Car rival={PACK_PAINT} />
          </Opponent>
        )}
        {racers.map(({ id, successes, lane, picture, rival }) => (
          <span
            key={id}
            class={rival === undefined ? "runner runner-car ours" : "runner runner-car"}
            style={{
              left: along(race, successes),
              top: top(lane),
              ...paintOf(rival),
              zIndex: rival === undefined ? 10 : lane + 1,
            }}
          >
            {rival === undefined ? (
              <CrewCar race={race} />
            ) : (
              <Likeness picture={picture} foe>
                <Car rival={rival} />
              </Likeness>
            )}
          </span>
        ))}
      </Course>
    </TrackField>
  );
}

export function RunningOrder({ race }: { race: RaceView }) {
  const racers = racersOf(race).sort((one, other) => one.lane - other.lane);
  if (racers.length === 1) return null;
  return (
    <table class="ledger">
      <thead>
        <tr>
          <th>Place</th>
          <th>Racer</th>
          <th>Successes</th>
        </tr>
      </thead>
      <tbody>
        {racers.map(({ id, name, place, successes, rival }) => (
          <tr key={id}>
            <td>{ordinal(place)}</td>
            <td>
              <Name>{name}</Name>
              {rival === undefined && " (the crew)"}
            </td>
            <td>{successes}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
