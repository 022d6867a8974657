import type { CSSProperties } from "preact";
import { EntrantName, paintOfEntrant } from "../../scene/CrewMark";
import type { Entrant } from "../../scene/contest";
import { CREW_STATES, type CrewState, declarationOf, stateOfCrew } from "../../scene/crewState";
import { asCrew } from "../../scene/crews";
import { healthTone } from "../../scene/Gauge";
import { Bar } from "../../scene/Pips";
import { ordinal } from "../../ui/format";
import { Name } from "../../ui/Name";
import { sceneParts } from "../scene";
import type { Track } from "./types";

export function healthOf(track: Track, { several }: Entrant) {
  return several && sceneParts(track.kind).health?.(asCrew(track, several.id));
}

function stateOf(track: Track, { id, several }: Entrant): CrewState | null {
  if (several) return stateOfCrew(track, several);
  if (track.phase !== "rivals") return null;
  if (track.declarations.some(({ by }) => by === id)) return CREW_STATES.rolling;
  const rivals = sceneParts(track.kind).opponents?.members(track) ?? {};
  return rivals[id]?.acted ? CREW_STATES.done : CREW_STATES.action;
}

interface PlateProps {
  track: Track;
  entrant: Entrant;
  own: boolean;
  style: CSSProperties;
}

/** An entrant's place, name, score and damage, and where it is in the round. */
export function Plate({ track, entrant, own, style }: PlateProps) {
  const { place, successes, out, several } = entrant;
  const state = stateOf(track, entrant);
  const health = healthOf(track, entrant);
  const roller = several && state === CREW_STATES.rolling && declarationOf(track, several)?.name;
  return (
    <li
      class={`plate ${paintOfEntrant(entrant)} ${out ? "plate-out" : ""} ${state?.awaited ? "plate-awaited" : ""}`}
      style={style}
      aria-current={own ? "true" : undefined}
    >
      <span class="plate-place figure">{ordinal(place)} </span>
      <EntrantName entrant={entrant} />
      <span class={`plate-state tone-${state?.tone ?? "plain"}`} title={state?.word}>
        {state && <state.Icon strokeWidth={2.75} aria-hidden="true" />}
        <span class="plate-word">{roller ? <Name clip>{`${roller} rolls`}</Name> : state?.word} </span>
      </span>
      {health && (
        <span class={`plate-health ${healthTone(health.left, health.of)}`} title={health.reading}>
          <Bar left={health.left} of={health.of} />
          <span class="plate-word">{health.reading} </span>
        </span>
      )}
      <b class="plate-score figure">
        {successes}
        <span class="visually-hidden"> successes</span>
      </b>
    </li>
  );
}
