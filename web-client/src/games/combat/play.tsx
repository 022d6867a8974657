import { Crosshair, Dices, Flag, Sparkles, Swords } from "lucide-preact";
import type { CombatView } from "../../net/types";
import { TAKE_A_ROLE } from "../../play/briefing";
import type { PlayParts } from "../play";
import { STARFINDER } from "../starship/play/sheet";
import { Resolve, Upgrades } from "./play/Extras";

export const play: PlayParts<CombatView> = {
  briefing: () => [
    TAKE_A_ROLE,
    [Swords, "The enemy moves", "Each round, every enemy picks a tactic. Tap a ship to see what it does."],
    [
      Dices,
      "Everyone acts at once",
      "Pick an action, roll a d20, add your bonus and reach the DC. A starred skill suits the action; any other faces a harder DC.",
    ],
    [
      Crosshair,
      "Fill their banks",
      "Successes fill the target’s bank. When the round ends, each full bank is a hit and costs it 1 HP.",
    ],
    [Sparkles, "Push it further", "After some successes you may spend 1 Resolve for more."],
    [Flag, "Win", "Knock out or drive off every enemy before your own HP run out."],
  ],
  sheet: STARFINDER,
  actsTogether: true,
  notesOnMoves: false,
  TurnTop: ({ turn }) => turn.resolve && <Resolve offer={turn.resolve} />,
  TurnBottom: ({ turn }) => <Upgrades offers={turn.upgrades ?? []} />,
};
