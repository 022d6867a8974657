import type { PlayerView } from "../net/types";
import { CraftSheets } from "./CraftSheets";
import { fleetOf } from "./fleet";
import { Ledger } from "./Ledger";
import { AllStandings } from "./SeriesPanel";

/** The campaign as a player reads it. */
export function CrewRecord({ view }: { view: PlayerView }) {
  const { encounter, series = [] } = view;
  return (
    <div class="stack">
      {series.length > 0 && (
        <>
          <h2 class="eyebrow play-heading">Standings</h2>
          <AllStandings series={series} />
        </>
      )}
      <h2 class="eyebrow play-heading">{encounter?.outcome ? "Craft" : "Craft, before this scene"}</h2>
      <CraftSheets sheets={fleetOf(view)} />
      <h2 class="eyebrow play-heading">Ledger</h2>
      <Ledger />
    </div>
  );
}
