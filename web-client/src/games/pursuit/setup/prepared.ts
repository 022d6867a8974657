import { useGm } from "../../../gm/table";
import type { PreparedScene, StartPursuit } from "../../../net/types";

export type PreparedCourse = PreparedScene & { setup: StartPursuit };

/** Her prepared scenes of this game. */
export function usePreparedCourses(): PreparedCourse[] {
  return useGm().view.library.scenes.filter(
    (scene): scene is PreparedCourse => scene.setup.type === "start_pursuit",
  );
}
