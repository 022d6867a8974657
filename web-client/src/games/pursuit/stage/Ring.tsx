import type { ComponentChildren } from "preact";

const MOST_NOTCHED = 16;

/** A dial that is `value` parts of `of` full. */
export function Ring({ value, of, children }: { value: number; of: number; children: ComponentChildren }) {
  const circle = { r: 17, pathLength: of };
  const notch = of / 45;
  return (
    <span class="run-ring">
      <svg viewBox="-20 -20 40 40" aria-hidden="true">
        <circle {...circle} class="run-ring-empty" />
        <circle {...circle} class="run-ring-full" style={{ strokeDasharray: `${value} ${of}` }} />
        {of > 1 && of <= MOST_NOTCHED && (
          <circle {...circle} class="run-ring-notches" stroke-dasharray={`${notch} ${1 - notch}`} />
        )}
      </svg>
      {children}
    </span>
  );
}
