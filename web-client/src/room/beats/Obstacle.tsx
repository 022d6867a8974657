import type { Encounter } from "../../games/registry";
import { hurdleOf } from "../../games/room";
import { Picture } from "../../pictures/Picture";
import { Gauges } from "../../scene/Gauges";
import { Prose } from "../../scene/Prose";
import { Name } from "../../ui/Name";
import type { Frame } from "../director/beats";
import { Art } from "./Art";
import { Awaited } from "./Awaited";
import { Risks } from "./Risks";
import { useFitted } from "./useFitted";
import "./obstacle.css";

const MOST_WAYS = 6;

/** The score and whose move it is, under a beat that keeps the screen while the table makes up its mind. */
export function Footing({ frame, encounter }: { frame: Frame; encounter: Encounter }) {
  return (
    <footer class="footing">
      <Awaited frame={frame} />
      <Gauges encounter={encounter} />
    </footer>
  );
}

export function Obstacle({ frame }: { frame: Frame }) {
  const { encounter } = frame.view;
  const hurdle = hurdleOf(encounter);
  const words = useFitted<HTMLDivElement>(hurdle?.id);
  if (!encounter || !hurdle) return null;
  const { card, label, ways } = hurdle;
  return (
    <div class="obstacle tone-warn">
      <Art card={card} />
      <Picture id={card.picture} alt="" class="obstacle-picture" />
      <div class="obstacle-words" ref={words}>
        <p class="room-tag">{label}</p>
        <h2>
          <Name>{card.name}</Name>
        </h2>
        {card.text && <Prose>{card.text}</Prose>}
        <ul class="obstacle-ways figure">
          {ways.slice(0, MOST_WAYS).map((way) => (
            <li key={way}>
              <Name clip>{way}</Name>
            </li>
          ))}
          {ways.length > MOST_WAYS && <li>{ways.length - MOST_WAYS} more</li>}
        </ul>
        <Risks of={card.consequences} most={3} />
      </div>
      <Footing frame={frame} encounter={encounter} />
    </div>
  );
}
