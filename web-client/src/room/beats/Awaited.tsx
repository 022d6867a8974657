import { Now } from "../../scene/Deed";
import type { Frame } from "../director/beats";
import { needOf } from "./need";
import { oddsOf } from "./Ready";

/** Whose move it is, and what a lone roller needs. */
export function Awaited({ frame }: { frame: Frame }) {
  const { encounter } = frame.view;
  const [first, second] = encounter?.declarations ?? [];
  const odds = first && !second && oddsOf(frame, first.by);
  const need = encounter && odds && needOf(odds, encounter.dice)[0];
  return (
    <div class="room-awaited">
      <Now view={frame.view} />
      {need && <b class="room-tag tone-warn">{need}</b>}
    </div>
  );
}
