import { CarFront } from "lucide-preact";
import type { ActorProps } from "../../../gm/desk/actor";
import { RollBadge, RosterRow } from "../../../gm/desk/RosterRow";
import type { RaceView } from "../../../net/types";
import { Likeness } from "../../../scene/art/Likeness";
import { count, Panel, signed } from "../../../ui";
import { Car } from "../Car";

export function RivalRoster({ race, ...acting }: ActorProps & { race: RaceView }) {
  const rivals = Object.entries(race.rivals);
  if (rivals.length === 0) return null;
  return (
    <Panel title="Rivals" icon={CarFront} tone="bad">
      <ul class="gm-seats">
        {rivals.map(([id, rival], index) => (
          <RosterRow
            key={id}
            id={id}
            name={rival.name}
            emblem={
              <Likeness picture={rival.picture} foe>
                <Car rival={index} />
              </Likeness>
            }
            {...acting}
          >
            <span class="gm-seat-role">
              Base {signed(rival.base ?? 0)} · {count(rival.successes, "success", "successes")}
            </span>{" "}
            <RollBadge id={id} />
          </RosterRow>
        ))}
      </ul>
    </Panel>
  );
}
