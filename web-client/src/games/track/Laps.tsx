import { Check, Minus, X } from "lucide-preact";
import type { LapView } from "../../net/protocol";
import { Name } from "../../ui/Name";
import type { Track } from "./types";

function Lap({ lap, current }: { lap: LapView | undefined; current: boolean }) {
  const success = lap?.success ?? null;
  if (!lap || (current && success === null))
    return <span class={current ? "lap lap-now tone-accent" : "lap"} />;
  const [Mark, tone] = success === null ? [Minus, "plain"] : success ? [Check, "good"] : [X, "bad"];
  return (
    <span class={`lap lap-run tone-${tone}`}>
      <Mark strokeWidth={4} aria-hidden="true" />
    </span>
  );
}

/** A mark for each round, that says how its action went. Of the `whole` field it says only that it is over. */
export function Laps({ encounter, whole }: { encounter: Track; whole: boolean }) {
  const { round, outcome } = encounter;
  return (
    <span class="laps" style={{ "--rounds": encounter.rounds }}>
      {Array.from({ length: encounter.rounds }, (_, index) => {
        const current = index + 1 === round && !outcome;
        if (whole && index < round && !current) return <span key={index} class="lap lap-run tone-accent" />;
        return <Lap key={index} lap={whole ? undefined : encounter.laps[index]} current={current} />;
      })}
    </span>
  );
}

function Attempt({ name, went }: { name: string | null; went: boolean | null }) {
  if (name === null) return <span class="muted">none</span>;
  return (
    <>
      <Name>{name}</Name>
      {went !== null && (
        <span class={went ? "toned tone-good" : "toned tone-bad"}> {went ? "✓ made" : "✗ failed"}</span>
      )}
    </>
  );
}

export function LapsExplained({ encounter }: { encounter: Track }) {
  return (
    <table class="ledger">
      <thead>
        <tr>
          <th>Round</th>
          <th>Obstacle</th>
          <th>Action</th>
        </tr>
      </thead>
      <tbody>
        {encounter.laps.map((lap, index) => (
          <tr key={index}>
            <td>{index + 1}</td>
            <td>
              <Attempt name={lap.obstacle} went={lap.cleared} />
            </td>
            <td>
              <Attempt name={lap.action} went={lap.success} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
