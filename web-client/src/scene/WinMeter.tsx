import { toneOf } from "../odds/tone";
import { percent } from "../ui/format";
import { Bar } from "./Pips";

/** The crew's chance to win, in a corner of the picture. */
export function WinMeter({ chance }: { chance: number }) {
  return (
    <p class={`win-meter ${toneOf(chance)}`}>
      <span class="gauge-value figure">{percent(chance)} </span>
      <span class="caption">win</span>
      <Bar left={chance} of={1} />
    </p>
  );
}
