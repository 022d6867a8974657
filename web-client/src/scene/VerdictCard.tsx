import { ShieldX, Trophy } from "lucide-preact";
import type { Encounter } from "../games/registry";
import { verdictOf } from "./wording";
import "./card.css";

export function lookOf({ outcome }: Encounter) {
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
