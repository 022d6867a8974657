import type { FacedView, PursuitView } from "../../../net/types";
import { Picture } from "../../../pictures/Picture";
import { CardText } from "../../../scene/CardFace";
import { count, Explain, Name } from "../../../ui";

type Told = Pick<FacedView, "name" | "points" | "text" | "picture" | "approaches" | "consequences">;

export function waysPast({ approaches }: Pick<Told, "approaches">): string {
  return approaches.map(({ name, dc }) => (dc === null ? name : `${name} DC\u00a0${dc}`)).join(" · ");
}

/** All that an obstacle says, but its name. */
export function ObstacleText({ obstacle }: { obstacle: Told }) {
  const { name, points, text, picture, consequences } = obstacle;
  const needs = `${count(points, "Chase Point")}: ${waysPast(obstacle)}`;
  return (
    <CardText card={{ id: name, kind: "obstacle", name, text, picture, needs, roles: [], consequences }} />
  );
}

/** The obstacle that the crew faces. Its height does not change with its points. */
export function Obstacle({ encounter: { obstacle, points } }: { encounter: PursuitView }) {
  if (!obstacle) return null;
  return (
    <Explain title={obstacle.name} class="faced" text={<ObstacleText obstacle={obstacle} />}>
      <Picture id={obstacle.picture} alt="" />
      <span class="grow">
        <span class="faced-name figure">
          <Name clip>{obstacle.name}</Name>{" "}
          <span class="faced-points">
            {points} of {count(obstacle.points, "point")}{" "}
          </span>
        </span>
        <span class="play-option-text" dir="auto">
          {obstacle.text}{" "}
        </span>
        {obstacle.consequences.map(({ when, what, tone }) => (
          <span key={when} class={`play-option-text faced-stake tone-${tone}`}>
            {when}: {what}{" "}
          </span>
        ))}
      </span>
    </Explain>
  );
}
