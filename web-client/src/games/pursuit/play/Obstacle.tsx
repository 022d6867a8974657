import type { FacedView } from "../../../net/types";
import { Picture } from "../../../pictures/Picture";
import { Explain, Name } from "../../../ui";
import { ObstacleText } from "../stage/ObstacleCard";

/** What a phone's scene has no room to say of the obstacle. */
export function Obstacle({ obstacle }: { obstacle: FacedView }) {
  const { name, text, picture, consequences } = obstacle;
  return (
    <Explain title={name} class="faced" text={<ObstacleText obstacle={obstacle} />}>
      <Picture id={picture} alt="" />
      <span class="grow">
        <span class="play-option-text faced-text">
          <b class="figure">
            <Name>{name}</Name>
          </b>{" "}
          <bdi>{text}</bdi>{" "}
        </span>
        {consequences.map(({ when, what, tone }) => (
          <span key={when} class={`play-option-text faced-stake tone-${tone}`}>
            {when}: {what}{" "}
          </span>
        ))}
      </span>
    </Explain>
  );
}
