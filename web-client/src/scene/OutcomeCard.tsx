import { ShieldX, Trophy } from "lucide-preact";
import { Name } from "../ui/Name";
import { type Encounter, lossesOf, type SceneView, verdictOf } from "./wording";
import "./card.css";

function lookOf({ outcome }: Encounter) {
  return outcome?.result === "success"
    ? { Emblem: Trophy, tone: "tone-good" }
    : { Emblem: ShieldX, tone: "tone-bad" };
}

/** The result, as the scene's last card. */
export function VerdictCard({ encounter }: { encounter: Encounter }) {
  const { Emblem, tone } = lookOf(encounter);
  return (
    <div class={`playing-card playing-card-verdict ${tone}`}>
      <span class="card-emblem">
        <Emblem aria-hidden="true" />
      </span>
      <span class="card-name figure">{verdictOf(encounter)}</span>
    </div>
  );
}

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
