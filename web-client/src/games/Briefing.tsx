import { useView } from "../net/context";
import { Emblem } from "../ui";
import { coverOf } from "./cover";
import { playParts } from "./play";
import type { GameKind } from "./registry";
import "./briefing.css";

/** A game in half a minute, for someone who has not read its rules. */
export function Briefing({ game }: { game: GameKind }) {
  const { encounter } = useView();
  const points = playParts(game).briefing(encounter?.kind === game ? encounter : null);
  return (
    <ol class="briefing" aria-label={`How a ${coverOf(game).noun} works`}>
      {points.map(([icon, title, text]) => (
        <li key={title}>
          <Emblem icon={icon} />
          <p class="grow muted">
            <b class="figure toned tone-accent">{title}</b> {text}
          </p>
        </li>
      ))}
    </ol>
  );
}
