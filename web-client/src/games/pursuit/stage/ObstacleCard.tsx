import type { FacedView, PursuitView } from "../../../net/protocol";
import { usePictureUrl } from "../../../pictures/source";
import { CardText } from "../../../scene/CardFace";
import { useRises } from "../../../scene/motion";
import { Bar } from "../../../scene/Pips";
import { Tap } from "../../../scene/Tap";
import { listed } from "../../../scene/wording";
import { Name } from "../../../ui/Name";

const MOST_CELLS = 10;

/** More would outgrow the card. A tap lists them all. */
const MOST_APPROACHES = 4;

function Points({ points, of }: { points: number; of: number }) {
  return (
    <span class="run-points">
      {of > MOST_CELLS ? (
        <Bar left={points} of={of} />
      ) : (
        Array.from({ length: of }, (_, cell) => <Bar key={cell} left={cell < points ? 1 : 0} of={1} />)
      )}
      <b class="figure">
        {points}/{of}
        <span class="visually-hidden"> Chase Points</span>
      </b>
    </span>
  );
}

/** All that an obstacle says, but its name. */
export function ObstacleText({ obstacle }: { obstacle: FacedView }) {
  const skills = listed(
    obstacle.approaches.map(({ name, dc }) => (dc === null ? name : `${name} (DC ${dc})`)),
    "disjunction",
  );
  return <CardText card={{ ...obstacle, kind: "obstacle", roles: [], skills }} />;
}

export function ObstacleCard({ chase, obstacle }: { chase: PursuitView; obstacle: FacedView }) {
  const turns = useRises(chase.cleared);
  const { name, text, approaches } = obstacle;
  const picture = usePictureUrl(obstacle.picture);
  const shown = approaches.length > MOST_APPROACHES ? approaches.slice(0, MOST_APPROACHES - 1) : approaches;
  return (
    <Tap
      key={turns}
      class={`playing-card run-card tone-warn ${picture ? "run-card-pictured" : ""} ${turns ? "playing-card-turning" : ""}`}
      title={name}
      text={<ObstacleText obstacle={obstacle} />}
    >
      {picture && <img src={picture} alt="" class="run-card-picture" />}
      <span class="caption">
        Obstacle {chase.cleared + 1} of {chase.length}{" "}
      </span>
      <span class="card-name figure">
        <Name>{name}</Name>{" "}
      </span>
      {text && (
        <span class="card-detail" dir="auto">
          {text}{" "}
        </span>
      )}
      <span class="run-approaches">
        {shown.map(({ skill, name, dc }) => (
          <span key={skill}>
            <Name clip>{name}</Name> {dc !== null && <b class="figure">DC {dc} </b>}
          </span>
        ))}
        {shown !== approaches && <span class="muted">{approaches.length - shown.length} more </span>}
      </span>
      <Points points={chase.points} of={obstacle.points} />
    </Tap>
  );
}
