import type { Encounter } from "../games/registry";
import { nameOf } from "../games/scene";
import { useView } from "../net/context";
import { CrewMark } from "../scene/CrewMark";
import { awaitedCrews, stateOfCrew } from "../scene/crewState";
import { Name, Names } from "../ui";
import "./crews.css";

/** The crews that the round still waits for, and who is in each. */
export function Awaited({ encounter }: { encounter: Encounter }) {
  const view = useView();
  const awaited = awaitedCrews(encounter);
  if (awaited.length === 0) return null;
  return (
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
  );
}
