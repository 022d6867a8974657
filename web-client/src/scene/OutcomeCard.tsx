import type { Encounter } from "../games/registry";
import { lossesOf, sceneParts } from "../games/scene";
import { Name } from "../ui/Name";
import { endingOf, Passage } from "./Passage";
import { lookOf } from "./VerdictCard";
import { type SceneView, verdictOf } from "./wording";
import "./card.css";

/** What became of the opponent, and the track or the card that ended the scene. */
function How({ encounter }: { encounter: Encounter }) {
  const opposition = sceneParts(encounter.kind).opposition?.(encounter);
  return (
    <>
      {opposition && (
        <p class="outcome-how">
          {opposition.verb} <Name>{opposition.name}</Name>
        </p>
      )}
      {encounter.ended_by && (
        <p>
          Decided by <Name>{encounter.ended_by}</Name>
        </p>
      )}
    </>
  );
}

interface OutcomeProps {
  view: Pick<SceneView, "encounter">;
  /** False where the ending is told elsewhere on the screen. */
  ending?: boolean;
}

/** The result and its cost, with the ending that the GM prepared for it. */
export function OutcomeCard({ view: { encounter }, ending: told = true }: OutcomeProps) {
  if (!encounter?.outcome) return null;
  const { Emblem, tone } = lookOf(encounter);
  const ending = told && endingOf(encounter);
  return (
    <div class={`outcome ${tone} ${ending ? "outcome-told" : ""}`}>
      <span class="card-emblem">
        <Emblem aria-hidden="true" />
      </span>
      <div class="grow">
        <p class="outcome-verdict figure">
          {verdictOf(encounter)}{" "}
          <small>
            for <Name>{encounter.craft}</Name>
          </small>
        </p>
        <How encounter={encounter} />
        <ul class="outcome-losses">
          {lossesOf(encounter).map((loss) => (
            <li key={loss}>{loss}</li>
          ))}
        </ul>
        {encounter.outcome.note && <p dir="auto">{encounter.outcome.note}</p>}
      </div>
      {ending && <Passage label="Ending" passage={ending} />}
    </div>
  );
}
