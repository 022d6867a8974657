import { Ban, Check, Flag, Handshake, Hourglass, type LucideIcon, Trophy, Zap } from "lucide-preact";
import { gameFor, openRollOf, wordsOf } from "../games/play";
import type { Encounter } from "../games/registry";
import { sceneParts } from "../games/scene";
import type { Offers, PlayerView } from "../net/types";
import { contestOf } from "../scene/contest";
import { asCrew, crewOfMember } from "../scene/crews";
import { ordinal } from "../ui/format";
import { crewPicksOf } from "./CrewPicker";
import { hasVacancy, isAboard } from "./Roster";

/** What the top of a phone says. `active` means that the table waits for this character. */
interface Headline {
  active: boolean;
  icon: LucideIcon;
  title: string;
  text: string;
}

const waiting = (title: string, text: string, icon = Hourglass): Headline => ({
  active: false,
  icon,
  title,
  text,
});
const yourMove = (text: string): Headline => ({ active: true, icon: Zap, title: "Your move", text });

function ending(encounter: Encounter, character: string, next: string): Headline {
  const crew = crewOfMember(encounter, character)?.id;
  const entrants = (isAboard(encounter, character) && contestOf(encounter)?.entrants) || [];
  const own = entrants.find((entrant) => (crew ? entrant.id === crew : entrant.crew));
  if (!own) return waiting("Scene over", next);
  const text = `${own.out ? "Out" : `${ordinal(own.place)} of ${entrants.length}`}. ${next}`;
  const won = asCrew(encounter, crew).outcome?.result === "success";
  return won ? waiting("You won", text, Trophy) : waiting("You lost", text, Flag);
}

export function headlineOf(view: PlayerView, offers: Offers | null, character: string): Headline {
  const { encounter } = view;
  if (!encounter)
    return waiting(wordsOf(gameFor(view.characters[character])).seated, "The GM starts the first scene.");
  const gm = sceneParts(encounter.kind).gmTitle.short;
  if (encounter.outcome && offers?.reroll) return waiting("Scene over", "Unless you reroll.", Flag);
  if (encounter.outcome) return ending(encounter, character, `The ${gm} starts the next one.`);
  const crew = crewOfMember(encounter, character);
  const roll = openRollOf(encounter, offers, crew?.id);
  if (roll) return yourMove(roll.prompt);
  const turn = offers?.turns.find(({ by }) => by === character);
  if (!turn) {
    if (crewPicksOf(offers, character).length > 0) return yourMove("Pick a crew.");
    return waiting(
      "Watching",
      hasVacancy(view) ? "Pick someone who is in this scene." : `The ${gm} can bring you in.`,
    );
  }
  if (turn.active) return yourMove(turn.prompt);
  if (crew?.phase === "out") return waiting("Out", turn.prompt, Ban);
  if (turn.assist) return waiting("Stand by", `${turn.prompt} You can assist.`, Handshake);
  return waiting("Stand by", turn.prompt, crew?.phase === "done" ? Check : Hourglass);
}
