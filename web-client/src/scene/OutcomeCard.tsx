import { lossesOf } from "../games/scene";
import { Name } from "../ui/Name";
import { lookOf } from "./VerdictCard";
import { type SceneView, verdictOf } from "./wording";
import "./card.css";

export function OutcomeCard({ view: { encounter } }: { view: Pick<SceneView, "encounter"> }) {
  if (!encounter?.outcome) return null;
  const { Emblem, tone } = lookOf(encounter);
  return (
    <div class={`outcome ${tone}`}>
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
        <ul class="outcome-losses">
          {lossesOf(encounter).map((loss) => (
            <li key={loss}>{loss}</li>
          ))}
        </ul>
        {encounter.outcome.note && <p dir="auto">{encounter.outcome.note}</p>}
      </div>
    </div>
  );
}
