import type { PursuitView } from "../../../net/protocol";
import { Gauge, healthTone } from "../../../scene/Gauge";
import { count } from "../../../ui/format";
import { courseInWords, leadOf, roundsLeft } from "./standing";

interface Props {
  encounter: PursuitView;
}

function Standing({ encounter: chase }: Props) {
  if (chase.rounds !== null) {
    const left = roundsLeft(chase);
    return <Gauge label="Rounds left" value={left} class={`toned ${healthTone(left, chase.rounds)}`} />;
  }
  const lead = leadOf(chase);
  return <Gauge label={lead < 0 ? "Behind" : "Lead"} value={Math.abs(lead)} />;
}

export function Gauges({ encounter: chase }: Props) {
  return (
    <>
      <Gauge label="Cleared" value={chase.cleared} of={chase.length} />
      {chase.obstacle && <Gauge label="Points" value={chase.points} of={chase.obstacle.points} />}
      <Standing encounter={chase} />
    </>
  );
}

function termsOf({ mode, gap, rounds }: PursuitView): string {
  const apart = count(gap ?? 0, "obstacle");
  return {
    run_away: `The crew escapes if it clears the last obstacle, or ends a round ${apart} ahead. It is caught if it ends one with no lead.`,
    chase_down: `The crew wins as soon as it draws level. It loses if the other side clears the last obstacle${gap ? `, or ends a round ${apart} ahead` : ""}.`,
    competitive: "The first side to clear the last obstacle wins.",
    beat_the_clock: `The crew must clear the last obstacle by the end of round ${rounds}.`,
  }[mode];
}

export function GaugesExplained({ encounter: chase }: Props) {
  const { pace, foe_first } = chase;
  return (
    <>
      <p>{courseInWords(chase)}</p>
      <p>{termsOf(chase)}</p>
      {pace !== null && (
        <p>
          The other side never rolls. It moves on as each round {foe_first ? "begins" : "ends"}, by{" "}
          {count(pace, "obstacle")}
          {pace % 1 > 0 && " on average"}.
        </p>
      )}
    </>
  );
}

export function RoundExplained() {
  return (
    <p>
      A success earns 1 Chase Point, and a critical success 2. A critical failure or a pass costs 1. With
      enough points the obstacle is cleared, and any extra is lost.
    </p>
  );
}
