import { Check, Minus, X } from "lucide-preact";
import type { LapView } from "../net/protocol";
import { Name } from "../ui/Name";
import { type Encounter, PHASES, titleOf, verdictOf } from "./wording";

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

/** The round, how each one before it went, and what happens now. */
export function Rounds({ encounter }: { encounter: Encounter }) {
  const { round, phase, outcome } = encounter;
  const tone = outcome ? (outcome.result === "success" ? "good" : "bad") : "accent";
  return (
    <span class="rounds">
      <span class="caption">Round </span>
      <span class="gauge-value figure">
        {round}
        {encounter.kind !== "combat" && <small>/{encounter.rounds}</small>}{" "}
      </span>
      {encounter.kind !== "combat" && (
        <span class="laps" style={{ "--rounds": encounter.rounds }}>
          {Array.from({ length: encounter.rounds }, (_, index) => (
            <Lap key={index} lap={encounter.laps[index]} current={index + 1 === round && !outcome} />
          ))}
        </span>
      )}
      <span class="rounds-title figure">
        <Name clip>{titleOf(encounter)}</Name>{" "}
      </span>
      <span class={`phase figure tone-${tone}`}>{outcome ? verdictOf(encounter) : PHASES[phase][0]} </span>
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

export function RoundsExplained({ encounter }: { encounter: Encounter }) {
  return (
    <>
      <p>{PHASES[encounter.phase][1]}</p>
      {encounter.kind !== "combat" && (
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
      )}
    </>
  );
}
