import type { Encounter } from "../games/registry";
import { phaseOf, sceneParts, titleOf } from "../games/scene";
import { Name } from "../ui/Name";
import { verdictOf } from "./wording";

/** The round, how each one before it went, and what happens now. */
export function Rounds({ encounter }: { encounter: Encounter }) {
  const { round, outcome } = encounter;
  const { rounds } = sceneParts(encounter.kind);
  const tone = outcome ? (outcome.result === "success" ? "good" : "bad") : "accent";
  return (
    <span class="rounds">
      <span class="caption">Round </span>
      <span class="gauge-value figure">
        {round}
        {rounds && <small>/{rounds.total(encounter)}</small>}{" "}
      </span>
      {rounds && <rounds.Marks encounter={encounter} />}
      <span class="rounds-title figure">
        <Name clip>{titleOf(encounter)}</Name>{" "}
      </span>
      <span class={`phase figure tone-${tone}`}>
        {outcome ? verdictOf(encounter) : phaseOf(encounter).name}{" "}
      </span>
    </span>
  );
}

export function RoundsExplained({ encounter }: { encounter: Encounter }) {
  const { rounds } = sceneParts(encounter.kind);
  return (
    <>
      <p>{phaseOf(encounter).meaning}</p>
      {rounds && <rounds.Explained encounter={encounter} />}
    </>
  );
}
