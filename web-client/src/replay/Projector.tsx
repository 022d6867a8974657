import type { ComponentChildren } from "preact";
import { pollOf, readPoll } from "../audience/poll";
import { PollSummary } from "../audience/Tally";
import type { MeterHistory } from "../net/protocol";
import { chanceAt } from "../odds/history";
import { Telling } from "../scene/Passage";
import { Stage } from "../scene/Stage";
import { matching } from "../ui/media";
import { type Playback, usePlaybackKeys } from "./playback";
import { Story } from "./Story";
import { Transport } from "./Transport";
import "./replay.css";

/** Where the whole scene would push the roll under the controls. */
const cramped = matching("(max-width: 560px), (max-height: 620px)");

interface Props {
  playback: Playback;
  odds: MeterHistory | null;
  children?: ComponentChildren;
}

/** A past scene, drawn as it was live. `children` stand above its journal. */
export function Projector({ playback, odds, children }: Props) {
  const { shots, index, shot, playing } = playback;
  const poll = readPoll(pollOf(shot.view.encounter));
  usePlaybackKeys(playback);
  return (
    <div class="projector" data-game={shot.view.encounter?.kind} data-seq={shot.seq}>
      <div class={playing ? "theatre ambient" : "theatre"}>
        <Stage compact={cramped.value} view={shot.view} chance={odds && chanceAt(odds, shot)} />
        <div class="theatre-side">
          {children}
          {poll && <PollSummary poll={poll} counted={false} />}
          <Telling encounter={shot.view.encounter} />
          <Story entries={shots.slice(0, index + 1)} />
        </div>
      </div>
      <Transport playback={playback} />
    </div>
  );
}
