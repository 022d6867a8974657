import { threatsOf } from "../../games/room";
import { Name } from "../../ui/Name";
import type { Frame } from "../director/beats";
import { Footing } from "./Obstacle";
import { Risks } from "./Risks";
import "./tactics.css";

/** More than these have room only for their names and their moves. */
const MOST_IN_FULL = 3;

/** What each enemy is about to do. */
export function Tactics({ frame }: { frame: Frame }) {
  const { encounter } = frame.view;
  if (!encounter) return null;
  const { threats } = threatsOf(encounter);
  const full = threats.length <= MOST_IN_FULL;
  return (
    <div class="tactics tone-bad">
      <div class="room-rays" />
      <h2>Enemy tactics</h2>
      <ul
        class={full ? "threats" : "threats threats-many"}
        style={{ "--columns": threats.length > 8 ? 3 : 2 }}
      >
        {threats.map(({ id, name, craft, tactic }, place) => (
          <li key={id} style={{ "--place": place }}>
            <span class="threat-craft">{craft}</span>
            <div class="threat-words">
              <Name clip>{name}</Name>
              <h3>
                <Name clip={!full}>{tactic.name}</Name>
              </h3>
              {full && (
                <>
                  <p dir="auto">{tactic.text}</p>
                  <Risks of={tactic.consequences} most={1} />
                </>
              )}
            </div>
          </li>
        ))}
      </ul>
      <Footing frame={frame} encounter={encounter} />
    </div>
  );
}
