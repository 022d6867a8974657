import { signal } from "@preact/signals";
import { CrewStrip } from "./CrewStrip";
import { Now } from "./Deed";
import { LastRoll } from "./LastRoll";
import { OutcomeCard } from "./OutcomeCard";
import { Scene } from "./Scene";
import { Statuses } from "./Statuses";
import type { SceneView } from "./wording";

const narrow = matchMedia("(max-width: 560px)");
const onPhone = signal(narrow.matches);
narrow.addEventListener("change", () => {
  onPhone.value = narrow.matches;
});

/** Everything that an onlooker needs, in one block. */
export function Stage({ view, chance }: { view: SceneView; chance: number | null }) {
  return (
    <div class="stage" data-game={view.encounter?.kind}>
      <Scene view={view} chance={chance} />
      <div class="stage-deck">
        <LastRoll view={view} short={onPhone.value} footer={null} />
        {view.encounter?.outcome ? (
          <OutcomeCard view={view} />
        ) : (
          <div class="stage-now">
            <Now view={view} />
            <Statuses view={view} />
          </div>
        )}
      </div>
      <CrewStrip view={view} />
    </div>
  );
}
