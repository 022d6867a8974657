import { BookOpen, ShieldX, Trophy } from "lucide-preact";
import type { Encounter } from "../games/registry";
import { Picture } from "../pictures/Picture";
import { Name } from "../ui/Name";
import { endingOf } from "./Passage";
import { verdictOf } from "./wording";
import "./card.css";

/** A failure that the GM prepared is a turn in her story, and need not be a wreck. */
export function lookOf(encounter: Encounter) {
  if (encounter.outcome?.result === "success") return { Emblem: Trophy, tone: "tone-good" };
  return { Emblem: endingOf(encounter) ? BookOpen : ShieldX, tone: "tone-bad" };
}

/** How much of the crew's craft is drawn burning. Her ending says what became of it, so the fires go out. */
export function wearOf(encounter: Encounter, lost: number): number {
  return endingOf(encounter) ? 0 : lost;
}

/** The result, as the scene's last card. */
export function VerdictCard({ encounter }: { encounter: Encounter }) {
  const { Emblem, tone } = lookOf(encounter);
  const ending = endingOf(encounter);
  return (
    <div class={`playing-card playing-card-verdict ${tone}`}>
      <span class="card-emblem">
        <Picture id={ending?.picture} alt="" fallback={<Emblem aria-hidden="true" />} />
      </span>
      <span class="card-name figure">{verdictOf(encounter)}</span>
      {ending?.title && (
        <span class="card-ending">
          {" "}
          <Name>{ending.title}</Name>
        </span>
      )}
    </div>
  );
}
