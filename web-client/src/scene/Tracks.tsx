import { EyeOff, TriangleAlert, Trophy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Encounter } from "../games/registry";
import type { TrackView } from "../net/protocol";
import { Name } from "../ui/Name";
import { TrackMark } from "./art/TrackMark";
import { useRises } from "./motion";
import { Tap } from "./Tap";
import { hasReachedGoal, trackFacts } from "./trackWords";
import "./tracks.css";

function toneOf({ ends, per_round }: TrackView): string {
  if (ends) return ends === "success" ? "tone-good" : "tone-bad";
  return per_round === 0 ? "tone-accent" : "tone-warn";
}

function Reading({ track }: { track: TrackView }) {
  const { name, value, goal, ends, secret } = track;
  const rises = useRises(value);
  const facts = [...(secret ? ["Secret"] : []), ...trackFacts(track)];
  const Stake = ends === "success" ? Trophy : TriangleAlert;
  return (
    <span
      data-long={`${value}${goal ?? ""}`.length > 4}
      class={`track ${toneOf(track)} ${secret ? "track-secret" : ""} ${hasReachedGoal(track) ? "track-reached" : ""}`}
    >
      <TrackMark track={track} />
      <b class="track-name">
        {secret && <EyeOff aria-hidden="true" />}
        <Name clip>{name}</Name>{" "}
      </b>
      <span key={rises} class={rises ? "track-value track-rising figure" : "track-value figure"}>
        {value}
        {goal !== null && <small>/{goal}</small>}{" "}
      </span>
      {ends && <Stake class="track-stake" aria-hidden="true" />}
      {facts.length > 0 && <span class="track-facts">{facts.join(" · ")} </span>}
    </span>
  );
}

interface TracksProps {
  encounter: Encounter | null;
  /** One low strip, for the top of a phone. A tap opens them in full. */
  compact?: boolean;
  /** The strip has room for four side by side, with all their words. */
  wide?: boolean;
  /** What stands beside each track when it is drawn in full, such as the GM's buttons. */
  controls?(id: string, track: TrackView): ComponentChildren;
}

/** The scene's points, alarms and clocks. It draws nothing for a scene that has none. */
export function Tracks({ encounter, compact = false, wide = false, controls }: TracksProps) {
  const tracks = Object.entries(encounter?.tracks ?? {});
  if (!encounter || tracks.length === 0) return null;
  const full = (
    <ul key={encounter.scene} class={controls ? "tracks tracks-controlled" : "tracks"} aria-label="Tracks">
      {tracks.map(([id, track]) => (
        <li key={id}>
          <Reading track={track} />
          {controls?.(id, track)}
        </li>
      ))}
    </ul>
  );
  if (!compact) return full;
  const columns = tracks.length > 4 ? Math.ceil(tracks.length / 2) : tracks.length;
  return (
    <Tap key={encounter.scene} class="tracks-strip" title="Tracks" text={full}>
      <span
        class={columns > 2 && !wide ? "tracks-row tracks-dense" : "tracks-row"}
        style={{ "--columns": columns }}
      >
        {tracks.map(([id, track]) => (
          <Reading key={id} track={track} />
        ))}
      </span>
    </Tap>
  );
}
