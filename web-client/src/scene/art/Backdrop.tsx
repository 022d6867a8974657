import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import "./backdrop.css";

/** The same scatter every time, so that a replay looks like the game did. */
export function scatter(seed: number): (limit: number) => number {
  let state = seed;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return Math.floor((state / 2147483647) * limit);
  };
}

/** One endless strip. It rushes past when `surge` changes, nearer strips faster. */
export function Strip(props: { depth: number; surge: number; height: number; children: ComponentChildren }) {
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
