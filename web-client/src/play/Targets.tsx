import { useState } from "preact/hooks";
import type { Encounter } from "../games/registry";
import type { Choice } from "../net/types";
import { EntrantMark } from "../scene/CrewMark";
import { contestOf } from "../scene/contest";
import { count, ordinal } from "../ui/format";
import { chanceOf, Picks, Shortlist } from "./Picks";

interface TargetsProps {
  encounter: Encounter;
  choices: Choice[] | undefined;
  value: string | null | undefined;
  onPick(id: string): void;
}

/** Whom a move aims at. In a contest each has its place and score, but no tile moves as those change. */
export function Targets({ encounter, choices = [], ...picks }: TargetsProps) {
  const [firstOrder] = useState(() => choices.map(({ id }) => id));
  const entrants = contestOf(encounter)?.entrants;
  if (!entrants) return <Picks {...picks} label="Target" choices={choices} figures={chanceOf} />;
  const entrantOf = (choice: Choice) => entrants.find(({ id }) => id === choice.id);
  const rank = ({ id, barred }: Choice) => firstOrder.indexOf(id) + (barred ? firstOrder.length : 0);
  const steady = [...choices].sort((one, other) => rank(one) - rank(other));
  const chancesDiffer = new Set(choices.flatMap(({ chance }) => chance ?? [])).size > 1;

  function standing(choice: Choice) {
    const entrant = entrantOf(choice);
    const facts = entrant
      ? [entrant.out ? "Out" : ordinal(entrant.place), count(entrant.successes, "success", "successes")]
      : [];
    return [...facts, chancesDiffer && chanceOf(choice)].filter(Boolean).join(" · ");
  }

  function mark(choice: Choice) {
    const entrant = entrantOf(choice);
    return entrant && <EntrantMark entrant={entrant} />;
  }

  return (
    <Shortlist
      {...picks}
      label="Target"
      tiles="halves"
      more="More targets"
      about="Each has its place and its successes as they stand now."
      choices={steady}
      figures={standing}
      mark={mark}
      reasons
    />
  );
}
