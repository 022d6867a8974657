import type { ComponentChildren } from "preact";
import { Picture } from "../../pictures/Picture";
import { emblemOf } from "../../scene/art/emblems";
import { contestOf } from "../../scene/contest";
import { wordsFor } from "./opposition";
import type { Track } from "./types";

/** Where places decide, there is no line to reach. */
function linesOf({ opponent, podium }: Track) {
  if (podium) return [];
  return [
    { name: opponent ? wordsFor(opponent).line : "Win", tone: "warn" },
    { name: "Clean", tone: "good" },
  ];
}

/** In successes. It runs a little past the clean line, and in a contest past the leader. */
export function lengthOf(track: Track): number {
  const scores = contestOf(track)?.entrants.map(({ successes }) => successes) ?? [];
  return Math.max(track.needed, ...scores) + 1.5;
}

/** Successes as a share of the course. */
export function along(track: Track, successes: number): string {
  const length = lengthOf(track);
  return `${(100 * Math.min(successes, length - 0.15)) / length}%`;
}

/** The ground that successes cover, with the lines to reach. A craft's nose marks its score. */
export function Course({ track, children }: { track: Track; children: ComponentChildren }) {
  const marks = Math.ceil(lengthOf(track));
  const long = marks > 10;
  return (
    <div class="course" aria-hidden="true">
      {Array.from({ length: marks }, (_, mark) => {
        const line = linesOf(track)[mark - track.needed];
        const reached = mark <= track.successes;
        const crowdsLine = !track.podium && Math.abs(mark - track.needed) < 4;
        if (long && !line && (mark % 5 > 0 || crowdsLine)) return null;
        return (
          <span
            key={mark}
            class={`mark ${line ? `mark-line tone-${line.tone}` : "tone-accent"} ${reached ? "mark-reached" : ""}`}
            style={{ left: along(track, mark) }}
          >
            {line && <span class="mark-name caption">{line.name}</span>}
            {!(long && line && mark > track.needed) && <span class="mark-number figure">{mark}</span>}
          </span>
        );
      })}
      <span class="course-run" style={{ width: along(track, track.successes) }} />
      {children}
    </div>
  );
}

/** The obstacle, ahead of the crew's craft until it is passed or struck. */
export function Hazard({ track: { obstacle, outcome } }: { track: Pick<Track, "obstacle" | "outcome"> }) {
  if (!obstacle || outcome) return null;
  const Emblem = emblemOf(obstacle.card);
  const state = obstacle.cleared === null ? "ahead" : obstacle.cleared ? "passed" : "struck";
  return (
    <span class={`hazard hazard-${state}`}>
      <Picture id={obstacle.card.picture} alt="" fallback={<Emblem />} />
    </span>
  );
}
