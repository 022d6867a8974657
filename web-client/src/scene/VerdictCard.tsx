import { BookOpen, Flag, ShieldX, Trophy } from "lucide-preact";
import type { Encounter } from "../games/registry";
import { sceneParts } from "../games/scene";
import { Picture } from "../pictures/Picture";
import { Name } from "../ui/Name";
import { EntrantName } from "./CrewMark";
import { type Contest, contestOf, winnersOf } from "./contest";
import { hasCrews } from "./crews";
import { endingOf } from "./Passage";
import { verdictOf } from "./wording";
import "./card.css";

/** Whether the crew did well enough by its successes, but someone else came first. */
function isRunnerUp(encounter: Encounter): boolean {
  const rivals = sceneParts(encounter.kind).opponents?.members(encounter) ?? {};
  const contested = hasCrews(encounter) || Object.keys(rivals).length > 0;
  return contested && !contestOf(encounter)?.podium && (encounter.outcome?.place ?? 1) > 1;
}

/** A failure that the GM prepared is a turn in her story, and need not be a wreck. */
export function lookOf(encounter: Encounter) {
  if (encounter.outcome?.result === "success")
    return { Emblem: isRunnerUp(encounter) ? Flag : Trophy, tone: "tone-good" };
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

/** The same card for someone who is in none of several crews. */
export function WinnerCard({ encounter, contest }: { encounter: Encounter; contest: Contest }) {
  const [winner, ...tied] = winnersOf(encounter, contest);
  const Emblem = winner?.crew ? Trophy : Flag;
  return (
    <div class={`playing-card playing-card-verdict ${winner?.crew ? "tone-good" : "tone-plain"}`}>
      <span class="card-emblem">
        <Emblem aria-hidden="true" />
      </span>
      <span class="card-name figure">{tied.length > 0 ? "A tie" : winner ? "Winner" : "Finished"} </span>
      {winner && tied.length === 0 && (
        <span class="card-winner">
          <EntrantName entrant={winner} />
        </span>
      )}
    </div>
  );
}
