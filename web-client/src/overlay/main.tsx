import "../styles/tokens.css";
import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { sampleView } from "../games/sample";
import { reloadOnUpgrade } from "../net/upgrade";
import { OverlaySound, useSampleSound } from "../sound/OverlaySound";
import { askedScale } from "./fit";
import { type Arrangement, Layout } from "./Layouts";
import { LiveOverlay } from "./LiveOverlay";
import { type Options, readOptions } from "./options";
import { SamplePoll } from "./PollWidget";
import { SampleReactions } from "./sampleAudience";
import "./overlay.css";
import "./field.css";
import "./reactions.css";

const BEAT_MS = 4000;

function Sample({
  game,
  crews,
  arrangement,
}: {
  game: Exclude<Options["sample"], "none">;
  crews: number;
  arrangement: Arrangement;
}) {
  const [beat, setBeat] = useState(1);
  useEffect(() => {
    const timer = setInterval(() => setBeat((last) => last + 1), BEAT_MS);
    return () => clearInterval(timer);
  }, []);
  const view = sampleView(game, beat, crews);
  useSampleSound(view);
  return (
    <>
      {arrangement.reactions === "on" && <SampleReactions />}
      {arrangement.layout === "poll" ? (
        <SamplePoll beat={beat} />
      ) : (
        <Layout arrangement={arrangement} view={view} />
      )}
    </>
  );
}

function Overlay({ options }: { options: Options }) {
  if (options.sample !== "none")
    return <Sample key={options.sample} game={options.sample} crews={options.crews} arrangement={options} />;
  return options.table && options.key ? <LiveOverlay key={options.key} options={options} /> : null;
}

function draw() {
  const options = readOptions(location.hash);
  const { theme, background, scale, layout, reactions } = options;
  const motion = matchMedia("(prefers-reduced-motion: reduce)").matches ? "off" : options.motion;
  Object.assign(document.documentElement.dataset, { theme, background, motion, layout, reactions });
  askedScale.value = scale;
  render(
    <OverlaySound options={options}>
      <Overlay options={options} />
    </OverlaySound>,
    document.getElementById("app") ?? document.body,
  );
}

reloadOnUpgrade();
addEventListener("hashchange", draw);
draw();
