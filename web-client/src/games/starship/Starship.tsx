import { painted } from "../../scene/art/Likeness";
import type { Facet } from "../../scene/art/menaces";
import "../../scene/art/craft.css";

/** The upper half of each hull, nose to the right. The lower half is its mirror image, in shade. */
const CREW: Facet[] = [
  ["dark", "M-66-48.5h40l12 1.7-12 1.8h-40z"],
  ["mid", "M22-10-20-24-47-46h-16l12 24-6 12z"],
  ["light", "M22-10-20-24-47-46h-5l28 25 34 11z"],
  ["trim", "M-43-36-53-44h-6l5 8z"],
  ["mid", "M46-6 27-21h-8l3 13z"],
  ["trim", "M31-18l-4-3h-8l.7 3z"],
  ["dark", "M-76-21.5h10v10h-10z"],
  ["glass", "M-78-20.5h3v8h-3z"],
  ["light", "M-69-23h38l18 6.5-18 6.5h-38z"],
  ["mid", "M-69-16.5h56l-18 6.5h-38z"],
  ["dark", "M-61-23h2v13h-2zm5 0h2v13h-2z"],
  ["trim", "M-36-23h4v13h-4z"],
  ["light", "M79 0 54-7 14-13.5-36-11-63-6V0z"],
  ["mid", "M12 0 4-6h-52l-11 6zM54-7 14-13.5-8-12.4l20 3z"],
  ["trim", "M0 0v-1.4h-46V0zM79 0 67-3.4 70 0z"],
  ["dark", "M58 0 44-5.5 21-6.5 11 0z"],
  ["glass", "M54 0 43-4 24-4.8 17 0z"],
];

const FOES: Facet[][] = [
  [
    ["mid", "M-44-10-54-30-22-46h36l54 16-58-5-26 7-4 18z"],
    ["light", "M-54-30-22-46h36l54 16-55-10h-33z"],
    ["trim", "M-30-35l10-4h30l10 3h-38l-9 4z"],
    ["dark", "M-76-22h30l8 6-8 5h-30z"],
    ["glass", "M-78-20.5h3v8h-3z"],
    ["light", "M46 0 20-12-30-16-62-8V0z"],
    ["dark", "M32 0 14-7-34-9-54 0z"],
    ["glass", "M28 0 14-4 4 0zM-8 0v-1.5h-32V0z"],
  ],
  [
    ["dark", "M-40-36h62v3h-62z"],
    ["mid", "M40-8-26-30-40-46h-22l6 20-8 18z"],
    ["trim", "M-40-46h-22l2 6h25z"],
    ["dark", "M-76-22h24v11h-24z"],
    ["glass", "M-78-20.5h3v8h-3z"],
    ["light", "M78-4 30-14-30-22-58-20-66 0H44l4-4z"],
    ["mid", "M36 0 20-8-46-13-56 0z"],
    ["trim", "M60-7.7 30-14l-8-1 26 8z"],
    ["dark", "M-6 0-14-8h-22l-6 8z"],
    ["glass", "M-10 0-16-5h-5l4 5z"],
  ],
  [
    ["mid", "M-10-12 4-40h-40l-12 28z"],
    ["light", "M-58-47h70l34 7-34 6h-70l6-6z"],
    ["trim", "M-30-42h44l10 2-10 1.5h-44z"],
    ["dark", "M-76-22h34v11h-34z"],
    ["glass", "M-78-20.5h3v8h-3z"],
    ["light", "M70 0 62-12 44-16 30-8 6-10-8-19h-44l-12 9V0z"],
    ["dark", "M62 0 56-8 44-10 34 0zM8 0-12-11h-34L-54 0z"],
    ["glass", "M58 0 54-5.5 48-6.5 50 0zM-14 0l-6-5h-10l-6 5z"],
  ],
];

/** The crew's ship, or with `foe` one of the opponents' hulls. */
export function Starship({ foe }: { foe?: number }) {
  const hull = foe === undefined ? CREW : (FOES[foe % FOES.length] ?? CREW);
  const half = painted(hull);
  return (
    <span class={foe === undefined ? "craft starship" : "craft starship craft-foe"}>
      <span class="wake" />
      <span class="wake" />
      <svg viewBox="-80 -50 160 100" aria-hidden="true">
        <g class="shaded" transform="matrix(1 0 0 -1 0 -.3)">
          {half}
        </g>
        {half}
      </svg>
    </span>
  );
}
