import "../../scene/art/craft.css";
import "./car.css";

const RIVAL_HUES = [48, 190, 140, 18, 265, 85, 220, 0];

/** The opponent's cars are red, which only an eighth rival shares. */
export const PACK_PAINT = RIVAL_HUES.indexOf(0);

export function paintOf(rival: number | undefined) {
  return rival === undefined ? undefined : { "--hue": `${RIVAL_HUES[rival % RIVAL_HUES.length]}` };
}

/** The crew's car, or with `rival` that rival's. */
export function Car({ rival }: { rival?: number }) {
  const paint = paintOf(rival);
  return (
    <span class={paint ? "craft car craft-foe" : "craft car"} style={paint}>
      <span class="wake" />
      <span class="headlight" />
      <svg viewBox="0 0 160 48" aria-hidden="true">
        <path class="dark" d="M9 17 6 9h4l7 8z" />
        <path class="trim" d="M0 6h20l-3 3.5H2z" />
        <path class="mid" d="M4 17l32-2L62 5h28l28 13 30 6 11 8-2 8H10l-6-8z" />
        <path class="light" d="M4 17l32-2L62 5h28l28 13 30 6 11 8-44-8-70-2z" />
        <path class="dark" d="M48 16 64 7.5h25L112 19l-34-.5z" />
        <path class="glass" d="M80 8.5h8.5L107 17.5l-21-.3zM66 8.5h10.5l5 8.6L56 15.3z" opacity=".75" />
        <path class="dark" d="M52 24h16l-9 8h-7zM8 37h150l-1 3H10z" />
        <path class="trim" d="M54 34h52l5-5h-40l-2 2h34l-1 1H56zM4 19h9v4H4z" />
        <path d="M143 25l7 1 6 4.5-11-2z" fill="#fff" />
        {[34, 126].map((x) => (
          <g key={x}>
            <circle cx={x} cy="35" r="12.5" fill="#07060d" />
            <circle class="rim" cx={x} cy="35" r="8" />
            <circle class="mid" cx={x} cy="35" r="3" />
          </g>
        ))}
      </svg>
    </span>
  );
}
