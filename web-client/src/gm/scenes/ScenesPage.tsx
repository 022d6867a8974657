import { route } from "../../app/router";
import { SeriesPanel } from "../../campaign/SeriesPanel";
import { GAME_KINDS } from "../../games/registry";
import { Notice } from "../../ui";
import { ReadyMade } from "../adventures/ReadyMade";
import { SetupPage } from "../setup/SetupPage";
import { useGm } from "../table";
import { GameCards } from "./GameCards";
import { PreparedScenes } from "./PreparedScenes";

export function ScenesPage() {
  const { view, running, page } = useGm();
  const [named, prepared] = route.value.path.slice(3);
  const game = GAME_KINDS.find((kind) => kind === named);
  if (game) return <SetupPage key={`${game} ${prepared}`} game={game} prepared={prepared} />;
  return (
    <div class="gm-page stack">
      {running && (
        <Notice>
          A scene is running. Prepare the next one here, and start it when that one has ended{" "}
          <a href={page()}>on the bridge</a>.
        </Notice>
      )}
      <GameCards />
      <PreparedScenes />
      <SeriesPanel series={view.series} />
      <ReadyMade />
    </div>
  );
}
