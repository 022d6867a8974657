import type { Hurdle } from "../../games/room";
import { Drawing } from "../../scene/art/Drawing";
import { emblemOf } from "../../scene/art/emblems";

/** A card's picture or drawing, or else its emblem as a beacon. It fills its box. */
export function Art({ card }: { card: Hurdle["card"] }) {
  const Emblem = emblemOf(card);
  return (
    <div class="room-art">
      <Drawing card={card}>
        <div class="beacon">
          <div class="room-rays" />
          <Emblem aria-hidden="true" strokeWidth={1.4} />
        </div>
      </Drawing>
    </div>
  );
}
