import type { Outcome, SceneSummary } from "../net/types";
import { ResultBadge } from "../scene/ResultBadge";
import { count, Name, Names } from "../ui";
import { ordinal } from "../ui/format";

const POINTS = [
  ["hull_points_lost", "Hull Points"],
  ["shield_points_lost", "Shield Points"],
  ["sdp_lost", "SDP"],
  ["sp_lost", "SP"],
] as const;

function lossesText(outcome: Outcome): string {
  const { wrecked = [] } = outcome;
  const lost = POINTS.flatMap(([field, name]) => (outcome[field] ? `${outcome[field]} ${name}` : []));
  if (wrecked.length > 0) lost.push(count(wrecked.length, "system"));
  return lost.length > 0 ? `Lost ${lost.join(", ")}` : "No damage";
}

/** How each of an ended scene's crews did, in their finishing order. */
export function CrewResults({ summary: { crews = [], podium } }: { summary: SceneSummary }) {
  const placed = crews
    .flatMap(({ outcome, ...crew }) => (outcome ? { ...crew, outcome } : []))
    .sort((one, other) => (one.outcome.place ?? 0) - (other.outcome.place ?? 0));
  return (
    <ol class="crew-ledger-crews small" aria-label="Crews">
      {placed.map(({ id, craft, members, outcome }) => (
        <li key={id}>
          <span class="figure">{outcome.place != null && ordinal(outcome.place)}</span>{" "}
          <Name clip>{craft}</Name> <ResultBadge result={outcome.result} podium={podium} />{" "}
          <span class="crew-ledger-facts muted">
            {lossesText(outcome)}
            {members.length > 0 && " · "}
            <Names names={members} />
          </span>
        </li>
      ))}
    </ol>
  );
}
