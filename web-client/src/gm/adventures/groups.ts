import type { PreparedScene } from "../../net/types";

/** An adventure's scenes, or with no title those that are in none. */
export interface SceneGroup {
  title: string | null;
  scenes: PreparedScene[];
}

function leadsTo({ setup: { story } }: PreparedScene, id: string): boolean {
  return story?.next === id || (story?.endings ?? []).some(({ next }) => next === id);
}

/** Each after those that lead to it, and otherwise as they were saved. */
function inOrderOfPlay(scenes: readonly PreparedScene[]): PreparedScene[] {
  const [earliest] = scenes;
  if (!earliest) return [];
  const reaches = (from: PreparedScene, to: PreparedScene) => {
    const reached = new Set([from]);
    for (const scene of reached) for (const other of scenes) if (leadsTo(scene, other.id)) reached.add(other);
    return reached.has(to);
  };
  // A link back to a scene that leads here, as for a second try, says nothing of their order.
  const waits = (scene: PreparedScene) =>
    scenes.some((other) => leadsTo(other, scene.id) && !reaches(scene, other));
  const first = scenes.find((scene) => !waits(scene)) ?? earliest;
  return [first, ...inOrderOfPlay(scenes.filter((scene) => scene !== first))];
}

/** The loose scenes come first. */
export function groupsOf(scenes: readonly PreparedScene[]): SceneGroup[] {
  const titles = new Set([null, ...scenes.map(({ adventure }) => adventure ?? null)]);
  return [...titles]
    .map((title) => ({
      title,
      scenes: inOrderOfPlay(scenes.filter(({ adventure }) => (adventure ?? null) === title)),
    }))
    .filter((group) => group.scenes.length > 0);
}
