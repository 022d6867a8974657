import { ArrowDown, ArrowUp, Pencil, X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Confirm } from "../../../gm/controls/Confirm";
import type { PartProps } from "../../../gm/setup/setup";
import type { BuiltCourse, Obstacle, StartPursuit } from "../../../net/types";
import { Picture } from "../../../pictures/Picture";
import { emblemOf } from "../../../scene/art/emblems";
import { Badge, count, Emblem, IconButton, Name } from "../../../ui";
import { approachesText, effectsOf, isOwn, moved } from "./course";
import { Untrained } from "./Gist";

interface ListProps extends PartProps<StartPursuit> {
  built: BuiltCourse | undefined;
  onEdit(obstacle: Obstacle): void;
}

function Remove({ setup, onChange, built, obstacle }: Omit<ListProps, "onEdit"> & { obstacle: Obstacle }) {
  const label = `Remove ${obstacle.name}`;
  const remove = () => onChange({ obstacles: setup.obstacles.filter(({ id }) => id !== obstacle.id) });
  if (built && !isOwn(obstacle, built.stock)) return <IconButton icon={X} label={label} onClick={remove} />;
  const ending = setup.story?.endings?.some(({ by }) => by === obstacle.id);
  return (
    <Confirm
      icon={X}
      label={label}
      question={
        <>
          Remove <Name>{obstacle.name}</Name>?
        </>
      }
      consequence={`What you wrote for it leaves this scene.${ending ? " Its ending stays, for you to move or delete." : ""}`}
      verb="Remove the obstacle"
      onConfirm={remove}
    />
  );
}

export function CourseList({ onEdit, ...part }: ListProps) {
  const { setup, onChange, built } = part;
  const { obstacles } = setup;
  // A row that is moved in the page loses the focus.
  const pressed = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    pressed.current?.focus();
    pressed.current = null;
  });

  function row(obstacle: Obstacle, leg: number) {
    const mover = (to: number, way: string, icon: typeof ArrowUp) => (
      <IconButton
        icon={icon}
        label={`Move ${obstacle.name} ${way}`}
        aria-disabled={!obstacles[to]}
        onClick={({ currentTarget }) => {
          if (!obstacles[to]) return;
          pressed.current = currentTarget;
          onChange({ obstacles: moved(obstacles, leg, to) });
        }}
      />
    );
    const untrained = built?.untrained.includes(obstacle.id);
    const effects = effectsOf(obstacle).length;
    return (
      <li key={obstacle.id} class="pursuit-plan-row">
        <span class="pursuit-plan-place figure muted">{leg + 1}</span>
        <Picture
          id={obstacle.picture}
          alt=""
          fallback={<Emblem icon={emblemOf(obstacle)} tone={untrained ? "warn" : "accent"} />}
        />
        <div class="gm-row-text">
          <span class="figure">
            <Name>{obstacle.name}</Name>{" "}
            {effects > 0 && <Badge tone="special">{count(effects, "effect")}</Badge>}
          </span>
          <span class="muted small">
            <b>{count(obstacle.points, "point")}</b> · {approachesText(obstacle)}
          </span>
          {untrained && <Untrained />}
        </div>
        <div class="gm-row-tools">
          <IconButton
            icon={Pencil}
            label={`Edit ${obstacle.name}`}
            aria-haspopup="dialog"
            disabled={!built}
            onClick={() => onEdit(obstacle)}
          />
          {mover(leg - 1, "earlier", ArrowUp)}
          {mover(leg + 1, "later", ArrowDown)}
          <Remove {...part} obstacle={obstacle} />
        </div>
      </li>
    );
  }
  return (
    <ol class="pursuit-plan" aria-label="The obstacles, in order">
      {obstacles.map(row)}
    </ol>
  );
}
