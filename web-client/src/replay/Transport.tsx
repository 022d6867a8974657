import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from "lucide-preact";
import { ReplaySound } from "../sound/ReplaySound";
import { Button, IconButton } from "../ui/Button";
import { Explain } from "../ui/Explain";
import { Toggle } from "../ui/Field";
import { type Playback, SPEEDS } from "./playback";
import { roundOf } from "./reel";

const KEYS = [
  ["Space or K", "Play or pause"],
  ["← and →", "One move back or on"],
  ["[ and ]", "One round back or on"],
  ["Home and End", "The start or the end"],
  ["− and +", "Slower or faster"],
  ["M", "Sound on or off"],
];

function Keys() {
  return (
    <table class="ledger">
      <tbody>
        {KEYS.map(([key, meaning]) => (
          <tr key={key}>
            <th scope="row">{key}</th>
            <td>{meaning}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Transport({ playback }: { playback: Playback }) {
  const { shots, marks, index, shot, playing, speed, go, skipRound } = playback;
  const share = (at: number) => `${(100 * at) / Math.max(1, shots.length - 1)}%`;
  const labelEvery = Math.ceil(marks.length / 10);
  return (
    <section class="transport" aria-label="Replay controls" data-repeats>
      <div class="scrubber" style={{ "--played": share(index) }}>
        <div class="scrubber-marks figure" aria-hidden="true">
          {marks.map(({ round, index: at }, order) => (
            <span key={round} style={{ left: share(at) }}>
              {order % labelEvery === 0 && round}
            </span>
          ))}
        </div>
        <div class="scrubber-rolls" aria-hidden="true">
          {shots.map(
            ({ seq, tone }, at) =>
              tone !== "plain" && <span key={seq} class={`tone-${tone}`} style={{ left: share(at) }} />,
          )}
        </div>
        <input
          type="range"
          aria-label="Moment"
          aria-valuetext={`Round ${roundOf(shots, shot.seq).round}. ${shot.lines.join(" ")}`}
          min={0}
          max={shots.length - 1}
          value={index}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="row tight">
        <IconButton icon={ChevronFirst} label="Previous round" onClick={() => skipRound(-1)} />
        <IconButton icon={ChevronLeft} label="Step back" onClick={() => go(index - 1)} />
        <IconButton
          variant="primary"
          icon={playing ? Pause : Play}
          label={playing ? "Pause" : "Play"}
          onClick={playback.toggle}
        />
        <IconButton icon={ChevronRight} label="Step on" onClick={() => go(index + 1)} />
        <IconButton icon={ChevronLast} label="Next round" onClick={() => skipRound(1)} />
        <Button
          class="transport-speed"
          aria-label={`Speed ${speed}×`}
          onClick={() => playback.setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length] ?? 1)}
        >
          {speed}×
        </Button>
      </div>
      <div class="row transport-extras">
        <ReplaySound playback={playback} />
        <Toggle label="Show undone moves" checked={playback.showUndone} onChange={playback.setShowUndone} />
        <Explain title="the keyboard" text={<Keys />} />
      </div>
    </section>
  );
}
