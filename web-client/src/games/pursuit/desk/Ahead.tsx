import type { PursuitView, StartPursuit } from "../../../net/types";
import { skillName } from "../../../play/skills";
import { count, Explain, Name } from "../../../ui";
import { ObstacleText } from "../stage/ObstacleCard";

/** The obstacles that the crew has yet to reach. */
export function obstaclesAhead({ cleared }: PursuitView, { obstacles }: StartPursuit) {
  const ahead = obstacles.slice(cleared + 1);
  if (ahead.length === 0) return null;
  return (
    <ol class="gm-pairs obstacles-ahead" aria-label="The obstacles ahead">
      {ahead.map(({ id, name, points, checks, text = "", picture = null, drawing = null }, index) => {
        const approaches = Object.entries(checks).map(([skill, dc]) => ({
          skill,
          name: skillName(skill),
          dc,
        }));
        const told = {
          id,
          name,
          points,
          text,
          picture,
          emblem: null,
          drawing,
          approaches,
          consequences: [],
        };
        return (
          <li key={id}>
            <span class="figure">{cleared + index + 2}</span>
            <Explain title={name} text={<ObstacleText obstacle={told} />}>
              <Name clip>{name}</Name>
            </Explain>
            <span class="muted">{count(points, "point")}</span>
          </li>
        );
      })}
    </ol>
  );
}
