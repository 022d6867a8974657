import { useState } from "preact/hooks";
import type { Encounter } from "../../games/registry";
import type { Turn } from "../../net/types";
import { useGm } from "../table";

export interface ActorProps {
  actor: Turn | undefined;
  onActor(by: string): void;
}

interface Choice {
  turn?: Turn;
  moment: string;
}

function isDone({ active, resolve, roles = [], upgrades = [] }: Turn): boolean {
  return !active && !resolve && roles.length + upgrades.length === 0;
}

/**
 * Whom she acts for: her own choice, until that turn is taken or the phase changes, and otherwise whoever
 * is up and has no player here. `next` is the one after that.
 */
export function useActor({ round, phase }: Encounter) {
  const { view, offers, isConnected } = useGm();
  const moment = `${round}:${phase}`;
  const [choice, setChoice] = useState<Choice>({ moment });
  if (choice.moment !== moment) setChoice({ moment });
  const asked = choice.moment === moment ? choice.turn : undefined;
  const turnOf = (by: string | undefined) => offers.turns.find((turn) => turn.by === by);

  // Once she types one opponent's dice, she will want to type the others'.
  const isHers = ({ by, side }: Turn) =>
    side === "crew" ? !isConnected(view.characters[by]?.player ?? null) : asked?.side === side;
  const hers = offers.turns.filter((turn) => turn.active && isHers(turn));
  const next = hers.find((turn) => turn.pending) ?? hers[0];
  const chosen = turnOf(asked?.by);
  const actor = chosen && !(asked?.active && isDone(chosen)) ? chosen : next;
  return { actor, next, onActor: (by: string) => setChoice({ turn: turnOf(by), moment }) };
}
