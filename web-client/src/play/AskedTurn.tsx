import type { ComponentChildren } from "preact";
import type { Turn } from "../net/types";
import { Loading, Retry } from "../ui";
import { turnRoute, useAsked } from "./asked";

/** What stands now comes from the table, and only the lists from the answer, which may lag behind it. */
function filledIn(brief: Turn, whole: Turn | null): Turn {
  const { pending, resolve, upgrades = [], more } = brief;
  const lists: Partial<Turn["pending"]> =
    whole?.pending?.card.id === pending?.card.id ? whole?.pending : null;
  const { skills, targets, allies, boosts, luck } = lists ?? {};
  return {
    ...brief,
    moves: more ? whole?.moves : brief.moves,
    more: more && whole?.more,
    plans: whole?.plans,
    more_plans: whole?.more_plans,
    pending: pending && { ...pending, skills, targets, allies, boosts, luck },
    resolve: resolve && resolve.card === whole?.resolve?.card ? whole.resolve : null,
    upgrades: upgrades.length > 0 ? whole?.upgrades : [],
  };
}

/** A turn that came in brief, because this seat plays so many. */
export function AskedTurn({ brief, children }: { brief: Turn; children(turn: Turn): ComponentChildren }) {
  const { data, error, reload } = useAsked<Turn>(turnRoute(brief.by));
  return (
    <>
      {error && <Retry onRetry={reload}>{error}</Retry>}
      {children(filledIn(brief, data))}
      {!data && !error && <Loading />}
    </>
  );
}
