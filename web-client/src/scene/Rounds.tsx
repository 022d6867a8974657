import type { Encounter } from "../games/registry";
import { phaseOf, sceneParts, titleOf } from "../games/scene";
import { Name } from "../ui/Name";
import { CREW_STATES } from "./crewState";
import { asCrew, type Crew, hasCrews } from "./crews";
import { verdictOf } from "./wording";

interface RoundsProps {
  encounter: Encounter;
  /** Of several crews, the one whose rounds they are. */
  crew?: Crew | undefined;
}

function standingOf({ encounter, crew }: RoundsProps): { word: string; tone: string } {
  const played = asCrew(encounter, crew?.id);
  if (!played.outcome) {
    if (crew?.phase === "done" || crew?.phase === "out") return CREW_STATES[crew.phase];
    return { word: phaseOf(played).name, tone: "accent" };
  }
  if (!crew && hasCrews(encounter)) return { word: "Finished", tone: "accent" };
  return { word: verdictOf(played), tone: played.outcome.result === "success" ? "good" : "bad" };
}

/** The round, how each one before it went, and what happens now. */
export function Rounds({ encounter, crew }: RoundsProps) {
  const { round } = encounter;
  const { rounds } = sceneParts(encounter.kind);
  const { word, tone } = standingOf({ encounter, crew });
  const total = rounds?.total(encounter);
  const whole = !crew && hasCrews(encounter);
  return (
    <span class="rounds">
      <span class="caption">Round </span>
      <span class="gauge-value figure">
        {round}
        {total && <small>/{total}</small>}{" "}
      </span>
      {rounds?.Marks && <rounds.Marks encounter={asCrew(encounter, crew?.id)} whole={whole} />}
      <span class="rounds-title figure">
        <Name clip>{titleOf(encounter)}</Name>{" "}
      </span>
      <span class={`phase figure tone-${tone}`}>{word} </span>
    </span>
  );
}

export function RoundsExplained({ encounter, crew }: RoundsProps) {
  const played = asCrew(encounter, crew?.id);
  const { rounds } = sceneParts(encounter.kind);
  return (
    <>
      <p>{phaseOf(played).meaning}</p>
      {rounds && (crew || !hasCrews(encounter)) && <rounds.Explained encounter={played} />}
    </>
  );
}
