import type { PlayerView } from "../net/types";
import { CraftSheets, damagedCraft } from "./CraftSheets";
import { Ledger } from "./Ledger";

/** The campaign as a player reads it. */
export function CrewRecord({ view }: { view: PlayerView }) {
  const { encounter } = view;
  return (
    <div class="stack">
      {damagedCraft(view).length > 0 && (
        <>
          <h2 class="eyebrow play-heading">{encounter?.outcome ? "Craft" : "Craft, before this scene"}</h2>
          <CraftSheets view={view} />
        </>
      )}
      <h2 class="eyebrow play-heading">Ledger</h2>
      <Ledger />
    </div>
  );
}
