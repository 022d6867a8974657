import type { PursuitView } from "../../net/types";
import { lazy } from "../../ui/lazy";
import type { PlayParts } from "../play";
import { briefing } from "./play/briefing";
import { SECOND_EDITION } from "./sheet";

// Phones that play the other games never fetch these.
const controls = () => import("./play/Turn");

export const play: PlayParts<PursuitView> = {
  briefing,
  sheet: SECOND_EDITION,
  actsTogether: true,
  notesOnMoves: false,
  onToNext: true,
  words: {
    seated: "Ready",
    ready: "Catch your breath",
    explained: "obstacle or number",
    stunt: "Swing across on the awning",
    bringIn: "Bring in",
  },
  OwnTurn: lazy(() => controls().then((module) => module.Turn)),
  AfterEnd: lazy(() => controls().then((module) => module.LastWord)),
};
