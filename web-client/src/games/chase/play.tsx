import { Dices } from "lucide-preact";
import type { ChaseView } from "../../net/types";
import type { PlayParts } from "../play";
import { STARFINDER } from "../starship/play/sheet";
import { roundPoints, winPoint } from "../track/play/briefing";
import { trackPlay } from "../track/play/trackPlay";

export const play: PlayParts<ChaseView> = {
  ...trackPlay,
  briefing: (chase) => [
    ...roundPoints(chase),
    [Dices, "Roll a d20", "Add your bonus, and reach the DC. The ring on a move is your chance."],
    winPoint(chase, "Have enough successes when the last round ends, with some hull left."),
  ],
  sheet: STARFINDER,
};
