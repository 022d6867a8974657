import type { ComponentChildren } from "preact";
import { Picture } from "../../pictures/Picture";
import { emblemOf } from "../../scene/art/emblems";
import { wordsFor } from "./opposition";
import type { Track } from "./types";

function linesOf({ opponent }: Track) {
  return [
    { name: opponent ? wordsFor(opponent).line : "Win", tone: "warn" },
    { name: "Clean", tone: "good" },
  ];
}

/** Successes as a share of the course, which runs a little past the clean line. */
export function along(track: Track, successes: number): string {
  const length = track.needed + 1.5;
  return `${(100 * Math.min(successes, length - 0.15)) / length}%`;
}

/** The ground that successes cover, with the lines to reach. A craft's nose marks its score. */
export function Course({ track, children }: { track: Track; children: ComponentChildren }) {
  const long = track.needed > 8;
  return (
    <div class="course" aria-hidden="true">
      {Array.from({ length: track.needed + 2 }, (_, mark) => {
        const line = linesOf(track)[mark - track.needed];
        const reached = mark <= track.successes;
        if (long && !line && (mark % 5 > 0 || mark > track.needed - 4)) return null;
        return (
          <span
            key={mark}
            class={`mark ${line ? `mark-line tone-${line.tone}` : "tone-accent"} ${reached ? "mark-reached" : ""}`}
            style={{ left: along(track, mark) }}
          >
            {line && <span class="mark-name caption">{line.name}</span>}
            {!(long && mark > track.needed) && <span class="mark-number figure">{mark}</span>}
          </span>
        );
      })}
      <span class="course-run" style={{ width: along(track, track.successes) }} />
      {children}
    </div>
  );
}

/** The obstacle, ahead of the crew's craft until it is passed or struck. */
export function Hazard({ track: { obstacle, outcome } }: { track: Track }) {
  if (!obstacle || outcome) return null;
  const Emblem = emblemOf(obstacle.card);
  const state = obstacle.cleared === null ? "ahead" : obstacle.cleared ? "passed" : "struck";
  return (
    <span class={`hazard hazard-${state}`}>
      <Picture id={obstacle.card.picture} alt="" fallback={<Emblem />} />
    </span>
  );
}
