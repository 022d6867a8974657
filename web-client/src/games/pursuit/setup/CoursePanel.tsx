import { Feather, Plus, Route, Scaling } from "lucide-preact";
import { useState } from "preact/hooks";
import { Opener } from "../../../gm/controls/Key";
import type { Draft } from "../../../gm/setup/draft";
import type { PartProps } from "../../../gm/setup/setup";
import type { BuiltCourse, Obstacle, StartPursuit } from "../../../net/types";
import { Button, count, Notice, Panel, Retry } from "../../../ui";
import { AddObstacles } from "./AddObstacles";
import { BuildBar } from "./BuildBar";
import { CourseList } from "./CourseList";
import { averageDc, fitting, isFarFrom, MOST_OBSTACLES, renumbered, totalPoints, writingOf } from "./course";
import { ObstacleEditor } from "./ObstacleEditor";
import { type Builder, partyText } from "./useBuilder";

/** With one easy approach and one standard, as the built-in ones have. */
function blankObstacle({ points, dcs }: BuiltCourse, leg: number): Obstacle {
  const [, easy, standard] = dcs.map(({ value }) => value);
  return {
    id: "",
    name: "",
    emblem: "signpost",
    points: points[leg] ?? 1,
    checks: { athletics: standard ?? 1, acrobatics: easy ?? 1 },
  };
}

function Refit({ setup: { obstacles }, onChange, builder }: PartProps<StartPursuit> & { builder: Builder }) {
  const { built, fitted } = builder;
  if (!built || !fitted || !isFarFrom(obstacles, fitted)) return null;
  return (
    <Notice tone="plain">
      <div class="row">
        <p class="pursuit-refit">
          For {partyText(built)}, the usual is {count(totalPoints(fitted), "point")} at an average DC of{" "}
          {averageDc(fitted)}. This course has {totalPoints(obstacles)} at {averageDc(obstacles)}.
        </p>
        <Button
          size="small"
          icon={Scaling}
          onClick={() => onChange({ obstacles: renumbered(obstacles, fitted) })}
        >
          Refit the numbers
        </Button>
      </div>
    </Notice>
  );
}

export function CoursePanel({ draft, builder }: { draft: Draft<StartPursuit>; builder: Builder }) {
  const { setup, change, write } = draft;
  const { obstacles, tracks = [] } = setup;
  const { built } = builder;
  const [editing, setEditing] = useState<Obstacle | null>(null);
  const part = { setup, onChange: change };
  const full = obstacles.length >= MOST_OBSTACLES;

  function save(saved: Obstacle) {
    const old = obstacles.find(({ id }) => id === saved.id);
    if (!old) return write({ obstacles: [...obstacles, fitting(saved, setup)] });
    const edit = writingOf(old) === writingOf(saved) ? change : write;
    edit({ obstacles: obstacles.map((each) => (each === old ? saved : each)) });
  }

  return (
    <Panel class="gm-setup-wide" title="The course" icon={Route} tone="warn">
      <BuildBar {...part} builder={builder} />
      {builder.error && <Retry onRetry={builder.reload}>{builder.error}</Retry>}
      {obstacles.length > 0 && <CourseList {...part} built={built} onEdit={setEditing} />}
      {built && (
        <div class="row">
          <Opener
            size="small"
            icon={Plus}
            opens={(close) => <AddObstacles draft={draft} built={built} onClose={close} />}
          >
            Add obstacles
          </Opener>
          <Button
            size="small"
            icon={Feather}
            aria-haspopup="dialog"
            disabled={full}
            onClick={() => setEditing(blankObstacle(built, obstacles.length))}
          >
            Write your own
          </Button>
          <p class="muted small">
            {full
              ? `A course holds ${MOST_OBSTACLES} obstacles.`
              : "Players see each only when they reach it."}
          </p>
        </div>
      )}
      <Refit {...part} builder={builder} />
      {editing && built && (
        <ObstacleEditor
          obstacle={editing}
          built={built}
          tracks={tracks}
          onSave={save}
          onClose={() => setEditing(null)}
        />
      )}
    </Panel>
  );
}
