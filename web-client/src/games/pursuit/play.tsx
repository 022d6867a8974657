import type { PursuitView } from "../../net/types";
import type { PlayParts } from "../play";
import { SECOND_EDITION } from "./sheet";

export const play: PlayParts<PursuitView> = {
  briefing: () => [],
  sheet: SECOND_EDITION,
  actsTogether: true,
  notesOnMoves: false,
};
