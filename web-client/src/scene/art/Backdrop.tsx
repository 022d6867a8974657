import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { useRises } from "../motion";
import "./backdrop.css";

/** The same scatter every time, so that a replay looks like the game did. */
function scatter(seed: number): (limit: number) => number {
  let state = seed;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return Math.floor((state / 2147483647) * limit);
  };
}

function stars(seed: number, amount: number, length: number): string {
  const next = scatter(seed);
  return Array.from({ length: amount }, () => `M${next(500 - length) + 4} ${next(312) + 4}h${length}`).join(
    "",
  );
}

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

const STARS = [stars(77_001, 110, 0), stars(31_337, 30, 0), stars(90_210, 7, 34)];
const SKYLINES = [skyline(40_404, 92), skyline(12_345, 64)];

/** One endless strip. It rushes past when `surge` changes, nearer strips faster. */
function Strip(props: { depth: number; surge: number; height: number; children: ComponentChildren }) {
  const id = useId();
  return (
    <div class={`strip strip-${props.depth}`}>
      <svg key={props.surge} class={props.surge ? "surging" : undefined} aria-hidden="true">
        <pattern
          id={id}
          width="32em"
          height={`${props.height / 16}em`}
          viewBox={`0 0 512 ${props.height}`}
          patternUnits="userSpaceOnUse"
        >
          {props.children}
        </pattern>
        <rect width="100%" height="100%" fill={`url(#${id})`} />
      </svg>
    </div>
  );
}

/** `progress` is any number that rises when the craft moves on. */
export function Space({ progress }: { progress: number }) {
  const surge = useRises(progress);
  return (
    <div class="backdrop space">
      {STARS.map((path, depth) => (
        <Strip key={path} depth={depth} surge={surge} height={320}>
          <path class="stars" d={path} />
        </Strip>
      ))}
      <div class="planet" />
      <div class="limb" />
    </div>
  );
}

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
