import { Strip, scatter } from "../../scene/art/Backdrop";
import { useRises } from "../../scene/motion";
import "./city.css";

function skyline(seed: number, tallest: number) {
  const next = scatter(seed);
  const drawn = { towers: "", windows: "", signs: ["", ""] };
  for (let x = 0; x < 490; ) {
    const width = Math.min(22 + next(26), 510 - x);
    const top = 100 - tallest + next(tallest * 0.6);
    drawn.towers += `M${x} 100V${top + next(2) * 6}l6 ${-next(2) * 3}V${top}h${width - 6}V100zM${x + 9} ${top}v${-next(9)}h1V${top}z`;
    for (let y = top + 9; y < 96; y += 5)
      for (let left = x + 4; left < x + width - 4; left += 5)
        if (next(4) === 0) drawn.windows += `M${left} ${y}h2.5`;
    if (next(3) > 0)
      drawn.signs[next(2)] += next(2)
        ? `M${x + width - 3} ${top + 8}v${10 + next(16)}`
        : `M${x + 8} ${top + 4}h${width - 12}`;
    x += width + next(7);
  }
  return drawn;
}

const SKYLINES = [skyline(40_404, 92), skyline(12_345, 64)];

export function City({ progress }: { progress: number }) {
  const surge = useRises(progress);
  return (
    <div class="backdrop city">
      <div class="sun" />
      {SKYLINES.map(({ towers, windows, signs }, depth) => (
        <Strip key={towers} depth={depth} surge={surge} height={100}>
          <path class="towers" d={towers} />
          <path class="windows" d={windows} />
          <path class="sign tone-accent" d={signs[0]} />
          <path class="sign tone-special" d={signs[1]} />
        </Strip>
      ))}
      <Strip depth={2} surge={surge} height={100}>
        <path class="lamps" d="M60 100V52l8-8h18M316 100V52l8-8h18M0 94h512" />
        <path class="lamplight" d="M74 46h12l26 54H48zM330 46h12l26 54h-64z" />
        <path class="sign tone-warn" d="M75 46h10M331 46h10" />
      </Strip>
      <div class="street">
        <div class="strip strip-1">
          <div key={surge} class={surge ? "reflections surging" : "reflections"} />
        </div>
        <div class="strip strip-2">
          <div key={surge} class={surge ? "markings surging" : "markings"} />
        </div>
      </div>
    </div>
  );
}
