import type { Encounter } from "../games/registry";
import { nameOf } from "../games/scene";
import { useView } from "../net/context";
import { CrewMark } from "../scene/CrewMark";
import { awaitedCrews, CREW_STATES, stateOfCrew } from "../scene/crewState";
import type { Crew } from "../scene/crews";
import { Name, Names, Notice } from "../ui";
import "./crews.css";

/** That a crew is done or out, and whom the round still waits for. */
export function CrewWaits({ encounter, crew: { craft, phase } }: { encounter: Encounter; crew: Crew }) {
  const view = useView();
  if (phase !== "done" && phase !== "out") return null;
  const awaited = awaitedCrews(encounter);
  return (
    <>
      <Notice tone={phase === "out" ? "bad" : "good"} icon={CREW_STATES[phase].Icon}>
        <Name>{craft}</Name> {phase === "out" ? "is out. The others go on." : "is done for this round."}
      </Notice>
      {awaited.length > 0 && (
        <section class="play-awaited small" aria-label="Waiting for">
          <h2 class="eyebrow">Waiting for</h2>
          <ul>
            {awaited.map((crew) => (
              <li key={crew.id}>
                <CrewMark crew={crew} />
                <b>
                  <Name clip>{crew.craft}</Name>{" "}
                </b>
                <span class="muted">
                  <Names names={crew.members.map((id) => nameOf(view, id))} />{" "}
                </span>
                <span class="play-crew-state figure">{stateOfCrew(encounter, crew)?.word}</span>
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
