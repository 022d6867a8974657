import type { PlayParts } from "../../play";
import type { Track } from "../types";
import { Assisted, AssistOrItsResult } from "./Assist";
import { OffRole } from "./OffRole";
import { Backing, Plans } from "./Plans";

export const trackPlay = {
  actsTogether: false,
  notesOnMoves: true,
  MoveBadge: (move) => (
    <>
      <Backing {...move} />
      <OffRole {...move} />
    </>
  ),
  TurnTop: AssistOrItsResult,
  AboveDice: Assisted,
  meanwhile: (encounter, { by, plans = [], more_plans }) =>
    // A crew of one has nobody to persuade.
    (plans.length > 0 || more_plans) &&
    encounter.crew.length > 1 && (
      <Plans encounter={encounter} character={by} offers={plans} more={more_plans} />
    ),
} satisfies Partial<PlayParts<Track>>;
