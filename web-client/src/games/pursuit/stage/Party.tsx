import "../../../scene/art/craft.css";
import "./party.css";

const MOST_DRAWN = 5;

const HOOD = "M3-37c-6-3-9-9-14-12 8 0 12-4 19-3 5 0 8 3 9 6-7 0-9 4-9 10z";

/** What each wears on the head, and carries on the back. */
const KITS = [
  ["M1-42c-2-11 14-14 16-4l-8-1-3 7zM4-49c-4-6-11-5-16 0 6-2 10-1 14 3z", "M-14-8 0-42M-7-39l10 4"],
  ["M-3-47l23 3-6-5-16-13 4 13z", "M-22 14 24-24"],
  [HOOD, "M-4-40c-14 6-18 18-14 32"],
  ["M1-40c-5-13 15-16 16-5l-9-1zM2-46c-8-2-9 5-16 4 6 5 12 4 16-1z", "M-2-10-20 2"],
];

/** A leg or an arm, which swings from where it is joined. */
function Limb({ of, far }: { of: "leg" | "arm"; far?: boolean }) {
  const [joint, upper, lower] = of === "leg" ? ["-2 -6", 22, "M0 0v22h6"] : ["5 -29", 14, "M0 0h13"];
  return (
    <g transform={`translate(${joint})`} class={`limb-${of} ${far ? "limb-far" : ""}`}>
      <g class="limb-upper">
        <path d={`M0 0v${upper}`} />
        <g transform={`translate(0 ${upper})`}>
          <path class="limb-lower" d={lower} />
        </g>
      </g>
    </g>
  );
}

/** People at a run, the first in front. */
export function Party({ size, foe }: { size: number; foe?: boolean }) {
  const drawn = Math.max(1, Math.min(size, MOST_DRAWN));
  const apart = Math.min(44, 108 / drawn + 3);
  return (
    <span class={foe ? "craft party craft-foe" : "craft party"}>
      <svg viewBox="-80 -50 160 100" aria-hidden="true">
        {Array.from({ length: drawn }, (_, index) => {
          const place = drawn - 1 - index;
          const [hat, gear] = (foe ? [HOOD, "M-2-10-20 2"] : KITS[place % KITS.length]) ?? [];
          const stand = place % 2 ? "4) scale(.92" : "12";
          return (
            <g
              key={place}
              class={`sprinter sprinter-${place}`}
              style={{ "--place": place }}
              transform={`translate(${54 - place * apart} ${stand})`}
            >
              <ellipse cy="38" rx="22" ry="2.5" opacity=".3" />
              <Limb of="arm" far />
              <Limb of="leg" far />
              <path class="sprinter-gear" d={gear} />
              <path class="trim" d="M6-35C-8-36-18-27-36-29l7 6-5 7C-20-12-8-14 0-20z" />
              <Limb of="leg" />
              <path class="light" d="M1-34c4-3 10-1 11 3L5-9 8 1-10-3l4-8z" />
              <path class="trim" d="M-6-14 6-11 5-7-7-10z" />
              <circle class="sprinter-face" cx="10" cy="-42" r="6.5" />
              <path class="trim" d={hat} />
              <Limb of="arm" />
            </g>
          );
        })}
      </svg>
    </span>
  );
}
