import { useState } from "preact/hooks";
import type { Encounter } from "../../games/registry";
import type { Turn } from "../../net/types";
import { type Crew, crewById } from "../../scene/crews";
import { useGm } from "../table";
import { crewsAtPlay } from "./crews/atPlay";

export interface ActorProps {
  actor: Turn | undefined;
  onActor(by: string): void;
}

export interface ChosenCrewProps {
  /** The one of several crews that her orders go to. */
  crew: Crew | undefined;
  onCrew(id: string): void;
}

interface Choice {
  moment: string;
  crew?: string | null;
  turn?: Turn;
  /** The crew's own phase when she chose the turn. */
  crewPhase?: Crew["phase"];
}

function isDone({ active, resolve, assist, roles = [], upgrades = [] }: Turn): boolean {
  return !active && !resolve && !assist && roles.length + upgrades.length === 0;
}

/**
 * Whom she acts for: her own choice, until that turn is taken or the phase changes, and otherwise whoever
 * is up and has no player here. `next` is the one after that.
 *
 * Of several crews, the first that needs her is chosen as a phase begins. After that only she changes it, so
 * that no play on a phone can turn her next tap to another crew.
 */
export function useActor(encounter: Encounter) {
  const { table, offers, hasPlayerHere } = useGm();
  const several = crewsAtPlay(encounter).length > 0;
  const moment = `${encounter.round}:${encounter.phase}:${several && table.presence.value !== null}`;
  const unattended = offers.turns.filter(
    ({ by, side, active }) => active && side === "crew" && !hasPlayerHere(by),
  );
  const opening: Choice = {
    moment,
    crew: crewsAtPlay(encounter).find(({ id }) => unattended.some((turn) => turn.crew === id))?.id,
  };
  const [kept, setChoice] = useState(opening);
  if (kept.moment !== moment) setChoice(opening);
  const choice = kept.moment === moment ? kept : opening;

  const crew = several ? crewById(encounter, choice.crew) : undefined;
  const turns = several ? offers.turns.filter((turn) => crew && turn.crew === crew.id) : offers.turns;
  const asked = choice.crewPhase === crew?.phase ? choice.turn : undefined;

  // Once she types one opponent's dice, she will want to type the others'.
  const isHers = (turn: Turn) =>
    turn.side === "crew" ? unattended.includes(turn) : asked?.side === turn.side;
  const hers = turns.filter((turn) => turn.active && isHers(turn));
  const next = hers.find((turn) => turn.pending) ?? hers[0];
  const chosen = turns.find(({ by }) => by === asked?.by);
  const actor = chosen && !((asked?.active || asked?.assist) && isDone(chosen)) ? chosen : next;

  function onActor(by: string) {
    const turn = offers.turns.find((offered) => offered.by === by);
    const theirs = several ? (crewById(encounter, turn?.crew) ?? crew) : undefined;
    setChoice({ moment, turn, crew: theirs?.id, crewPhase: theirs?.phase });
  }
  const onCrew = (id: string) => id === crew?.id || setChoice({ moment, crew: id });
  return { turns, actor, next, onActor, crew, onCrew };
}
