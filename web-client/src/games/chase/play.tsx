import { Dices, Flag } from "lucide-preact";
import type { ChaseView } from "../../net/types";
import type { PlayParts } from "../play";
import { STARFINDER } from "../starship/play/sheet";
import { trackPlay } from "../track/play/trackPlay";

export const play: PlayParts<ChaseView> = {
  ...trackPlay,
  briefing: [
    ...trackPlay.briefing,
    [Dices, "Roll a d20", "Add your bonus, and reach the DC. The ring on a move is your chance."],
    [Flag, "Win", "Have enough successes when the last round ends, with some hull left."],
  ],
  sheet: STARFINDER,
};
