import { useState } from "preact/hooks";
import type { Draft } from "../../../gm/setup/draft";
import type { BuiltCourse, Obstacle, StartPursuit } from "../../../net/types";
import { Button, Chips, count, Dialog, toast } from "../../../ui";
import { TERRAIN_CHOICES } from "./BuildBar";
import { effectsOf, fitting, isOwn, MOST_OBSTACLES, type Terrain, writingOf } from "./course";
import { Gist } from "./Gist";
import { usePreparedCourses } from "./prepared";

interface AddProps {
  draft: Draft<StartPursuit>;
  built: BuiltCourse;
  onClose(): void;
}

/** The built-in obstacles and those of her other courses. A tap adds one, and a second takes it back. */
export function AddObstacles({
  draft: { setup, change, write },
  built: { stock, points },
  onClose,
}: AddProps) {
  const { obstacles } = setup;
  const [shelf, setShelf] = useState<Terrain | "own">(setup.terrain ?? "city");
  const [before] = useState(() => obstacles.map(writingOf));
  /** The id that each took on the course, by its writing. */
  const [added, setAdded] = useState<Record<string, string | undefined>>({});
  const written = usePreparedCourses()
    .flatMap((scene) => scene.setup.obstacles)
    .filter((obstacle) => isOwn(obstacle, stock));
  const own = [...new Map(written.map((obstacle) => [writingOf(obstacle), obstacle])).values()];
  const shown: { obstacle: Obstacle; untrained?: boolean }[] =
    shelf === "own"
      ? own.map((obstacle) => ({ obstacle }))
      : stock.filter(({ terrain }) => terrain === shelf);
  const full = obstacles.length >= MOST_OBSTACLES;

  function toggle(obstacle: Obstacle) {
    const writing = writingOf(obstacle);
    if (added[writing]) {
      setAdded({ ...added, [writing]: undefined });
      return change({ obstacles: obstacles.filter(({ id }) => id !== added[writing]) });
    }
    if (before.includes(writing)) return toast("That is on the course already.");
    if (full) return toast(`A course holds ${MOST_OBSTACLES} obstacles.`, "warn");
    const fitted = fitting(obstacle, setup);
    if (effectsOf(fitted).length < effectsOf(obstacle).length)
      toast("It moved a track that this scene lacks. That effect is left out.", "warn");
    setAdded({ ...added, [writing]: fitted.id });
    if (shelf === "own") write({ obstacles: [...obstacles, fitted] });
    else change({ obstacles: [...obstacles, { ...fitted, points: points[obstacles.length] ?? 1 }] });
  }

  const footer = (
    <>
      <p class="gm-form-aside muted small" role="status">
        The course has {count(obstacles.length, "obstacle")}
        {full && ", which is all that it holds"}.
      </p>
      <Button variant="primary" onClick={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title="Add obstacles" wide footer={footer} onClose={onClose}>
      <Chips<Terrain | "own">
        label="From"
        hideLabel
        options={[...TERRAIN_CHOICES, { value: "own", label: "Your courses" }]}
        value={shelf}
        onPick={setShelf}
      />
      {shown.length === 0 && (
        <p class="gm-blank">
          Write an obstacle and save its scene for later, and you can use it again from here.
        </p>
      )}
      <div class="gm-cards">
        {shown.map(({ obstacle, untrained }) => {
          const writing = writingOf(obstacle);
          const there = before.includes(writing);
          const picked = Boolean(added[writing]);
          return (
            <button
              key={writing}
              type="button"
              class="gm-card"
              aria-pressed={picked}
              aria-disabled={there}
              onClick={() => toggle(obstacle)}
            >
              <Gist obstacle={obstacle} untrained={untrained} picked={picked || there} />
              {there && <span class="eyebrow">On the course</span>}
            </button>
          );
        })}
      </div>
    </Dialog>
  );
}
