import type { Encounter } from "../games/registry";
import { sceneParts } from "../games/scene";
import { Name } from "../ui/Name";
import { Gauge } from "./Gauge";

/** The score and the damage. */
export function Gauges({ encounter }: { encounter: Encounter }) {
  const game = sceneParts(encounter.kind);
  return (
    <span class="gauges">
      <span class="gauge-craft figure">
        <Name clip>{encounter.craft}</Name>{" "}
      </span>
      <game.Gauges encounter={encounter} />
      {encounter.dc !== null && (
        <Gauge label={encounter.dice.difficulty} value={encounter.dc} class="gauge-dc" />
      )}
    </span>
  );
}

export function GaugesExplained({ encounter }: { encounter: Encounter }) {
  const game = sceneParts(encounter.kind);
  return (
    <>
      <game.GaugesExplained encounter={encounter} />
      {encounter.dc === null && <p>The GM keeps this scene's numbers secret.</p>}
    </>
  );
}
