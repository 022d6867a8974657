import type { ComponentChildren } from "preact";
import type { React } from "../net/types";
import "./mark.css";

export type Reaction = React["reaction"];

const INK = "#140f24";

/** Drawn here, since the browser in OBS may have no emoji font. The dark outline holds them over any video. */
const MARKS: Record<Reaction, ComponentChildren> = {
  cheer: (
    <>
      <path d="M3 29 9 11l12 12z" fill="#5ce8a4" />
      <path d="m7 17 8 8M5 23l4 4" />
      <path d="m23 2 2 4.5 5 .5-3.5 3.5 1 5L23 13l-4.5 2.5 1-5L16 7l5-.5z" fill="#ffd84d" />
      <circle cx="11" cy="5" r="2.5" fill="#ff8ad8" />
      <circle cx="27" cy="22" r="2.5" fill="#4fdcff" />
    </>
  ),
  laugh: (
    <>
      <circle cx="16" cy="16" r="14" fill="#ffd84d" />
      <path d="m9 9 4 2.5L9 14m14-5-4 2.5 4 2.5" stroke-width="2" />
      <path d="M8 18h16a8 8 0 0 1-16 0z" fill={INK} />
      <path d="M12 24.5q4-4.5 8 0-4 2.2-8 0z" fill="#ff8090" stroke="none" />
    </>
  ),
  gasp: (
    <>
      <circle cx="16" cy="16" r="14" fill="#4fdcff" />
      <circle cx="11" cy="12" r="3.6" fill="#fff" />
      <circle cx="21" cy="12" r="3.6" fill="#fff" />
      <path d="M11 12h.1M21 12h.1" stroke-width="3" />
      <ellipse cx="16" cy="22.5" rx="2.8" ry="3.8" fill={INK} />
    </>
  ),
  love: (
    <>
      <path d="M16 29C6 22 2 17 2 11.5 2 4 12 1 16 9c4-8 14-5 14 2.5C30 17 26 22 16 29z" fill="#ff5c8a" />
      <path d="M6.5 12q0-3.5 3-4" stroke="#fff" stroke-width="2" />
    </>
  ),
  doom: (
    <>
      <path d="M9 29v-5q-6-3-6-10C3 7 9 2 16 2s13 5 13 12q0 7-6 10v5z" fill="#e4d8ff" />
      <circle cx="10.5" cy="15" r="3" fill={INK} />
      <circle cx="21.5" cy="15" r="3" fill={INK} />
      <path d="m16 19-1.2 2.5h2.4zm-2.3 10v-3.5m4.6 3.5v-3.5" fill={INK} />
    </>
  ),
};

export const REACTIONS = Object.keys(MARKS) as Reaction[];

export function Mark({ reaction }: { reaction: Reaction }) {
  return (
    <svg class="reaction-mark" viewBox="0 0 32 32" stroke={INK} aria-hidden="true">
      {MARKS[reaction]}
    </svg>
  );
}
