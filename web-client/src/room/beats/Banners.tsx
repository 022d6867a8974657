import type { Encounter } from "../../games/registry";
import { sceneParts } from "../../games/scene";
import { Name } from "../../ui/Name";
import type { Hit } from "../director/beats";
import "./banners.css";

const MOST_HITS = 4;

export function RoundBanner({ encounter }: { encounter: Encounter }) {
  const total = sceneParts(encounter.kind).rounds?.total(encounter);
  const last = encounter.round === total;
  return (
    <div class={`banner ${last ? "tone-warn" : "tone-accent"}`}>
      <h2 class="banner-band">
        <span>
          {last ? "Final round" : `Round ${encounter.round}`}
          {!last && total && <small> of {total}</small>}
        </span>
      </h2>
    </div>
  );
}

/** Told over the scene, where the craft themselves are seen to take them. */
export function Hits({ hits }: { hits: Hit[] }) {
  const ours = hits.some(({ side }) => side === "crew");
  return (
    <div
      class={`blows ${ours ? "tone-bad" : "tone-good"}`}
      style={{ "--blows": Math.min(hits.length, MOST_HITS) }}
    >
      {hits.slice(0, MOST_HITS).map(({ name, side, loss, out }, index) => (
        <p key={index} class={`figure ${side === "crew" ? "tone-bad" : "tone-good"}`}>
          <Name clip>{name}</Name> <b>{out ? "Out!" : loss}</b>
        </p>
      ))}
      {hits.length > MOST_HITS && <p class="figure">+{hits.length - MOST_HITS}</p>}
    </div>
  );
}
