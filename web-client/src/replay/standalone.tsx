import "../styles/base.css";
import { render } from "preact";
import { DrawingsShown, PictureContext, type PictureSource } from "../pictures/source";
import { Name } from "../ui/Name";
import type { Bundle } from "./oneFile";
import { Projector } from "./Projector";
import { useLinkedPlayback } from "./place";
import { RecapPanel } from "./RecapPanel";

function OneFileReplay({ title, shots, recap, odds, notices }: Bundle) {
  const playback = useLinkedPlayback(shots);
  return (
    <div class="auditorium">
      <header>
        <h1>
          <Name>{title}</Name>
        </h1>
        <p class="caption">An Ionwake replay</p>
      </header>
      <main>
        <Projector playback={playback} odds={odds} />
        <RecapPanel recap={recap} odds={odds} playback={playback} />
        <details class="muted small">
          <summary>Legal notices</summary>
          <p class="replay-notices">{notices}</p>
        </details>
      </main>
    </div>
  );
}

const bundle: Bundle = JSON.parse(document.getElementById("bundle")?.textContent ?? "");
document.title = bundle.title;
document.documentElement.dataset.game = bundle.recap.encounter.kind;
const carried: PictureSource = (id) => {
  const url = bundle.pictures[id];
  return url ? { url } : "missing";
};
render(
  <PictureContext.Provider value={carried}>
    <DrawingsShown.Provider value={false}>
      <OneFileReplay {...bundle} />
    </DrawingsShown.Provider>
  </PictureContext.Provider>,
  document.getElementById("app") ?? document.body,
);
