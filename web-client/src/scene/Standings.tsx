import { useContext } from "preact/hooks";
import type { SeriesView } from "../net/protocol";
import { count, ordinal } from "../ui/format";
import { Name } from "../ui/Name";
import { Interactive } from "./Tap";
import "./results.css";

/** Nobody can scroll an overlay, and a series with new rivals each week has no limit. */
const MOST_ON_AIR = 16;

/** A series' table: places, points, and what the latest scene added. */
export function Standings({ series: { name, scenes, standings } }: { series: SeriesView }) {
  const shown = useContext(Interactive) ? standings : standings.slice(0, MOST_ON_AIR);
  return (
    <div class={shown.length > 8 ? "standings ranking ranking-long" : "standings ranking"}>
      <p class="ranking-title">
        <b class="figure">
          <Name clip>{name}</Name>{" "}
        </b>
        <span class="caption">
          {scenes === 0 ? "No result yet" : `Points after ${count(scenes, "scene")}`}
        </span>
      </p>
      <ol aria-label={`Standings of ${name}`}>
        {shown.map(({ name, crew, place, points, wins, gained }) => (
          <li key={`${crew} ${name}`} class={crew ? undefined : "ranking-rival"}>
            <span class="ranking-place figure">{ordinal(place)} </span>
            <span class="ranking-name">
              <Name clip>{name}</Name>{" "}
            </span>
            {wins > 0 && <span class="standings-wins muted">{count(wins, "win")} </span>}
            {Boolean(gained) && <span class="standings-gain figure">+{gained} </span>}
            <b class="ranking-score figure">
              {points}
              <span class="visually-hidden"> points</span>
            </b>
          </li>
        ))}
      </ol>
      {shown.length < standings.length && <p class="caption">and {standings.length - shown.length} more</p>}
    </div>
  );
}
