import { Check, TriangleAlert } from "lucide-preact";
import type { Obstacle } from "../../../net/types";
import { emblemOf } from "../../../scene/art/emblems";
import { Name } from "../../../ui";
import { approachesText } from "./course";

export function Untrained() {
  return (
    <span class="gm-card-caution">
      <TriangleAlert size={13} aria-hidden="true" /> Nobody is trained for it.
    </span>
  );
}

/** An obstacle on a shelf: its name, its approaches and its text. */
export function Gist({
  obstacle,
  untrained,
  picked,
}: {
  obstacle: Obstacle;
  untrained?: boolean;
  picked?: boolean;
}) {
  const Mark = picked ? Check : emblemOf(obstacle);
  return (
    <>
      <span class="gm-card-name figure">
        <Mark size={18} aria-hidden="true" />
        <Name>{obstacle.name}</Name>
      </span>{" "}
      <span class="gm-gist">
        <span>{approachesText(obstacle)} </span>
        <span class="muted" dir="auto">
          {obstacle.text}{" "}
        </span>
      </span>
      {untrained && <Untrained />}
    </>
  );
}
