import { CopyPlus, Plus } from "lucide-preact";
import { SceneCard } from "../../../gm/scenes/PreparedScenes";
import { fittingCrew } from "../../../gm/setup/fit";
import { newSceneId, setupTitle } from "../../../gm/setup/setup";
import { useGm } from "../../../gm/table";
import { Fold } from "../../../prep/Fold";
import { IconButton, LinkButton, Loading, Names, Panel, Retry, toast, words } from "../../../ui";
import { useWaiting } from "../../../ui/waiting";
import { TERRAINS } from "./course";
import { Gist } from "./Gist";
import { type PreparedCourse, usePreparedCourses } from "./prepared";
import { partyText, useBuilder } from "./useBuilder";

const MOST_COPIED_LETTERS = 113;

function Duplicate({ scene: { setup } }: { scene: PreparedCourse }) {
  const { send } = useGm();
  const { wait } = useWaiting();
  async function duplicate() {
    const title = `${[...setupTitle(setup)].slice(0, MOST_COPIED_LETTERS).join("")} (copy)`;
    if (await send({ type: "prepare_scene", id: newSceneId(), setup: { ...setup, title } }))
      toast("The copy is with your courses.", "good");
  }
  return (
    <IconButton icon={CopyPlus} label={`Duplicate ${setupTitle(setup)}`} onClick={() => wait(duplicate)} />
  );
}

function Courses() {
  const courses = usePreparedCourses();
  const add = (
    <LinkButton size="small" icon={Plus} href={useGm().page("scenes", "pursuit")}>
      New course
    </LinkButton>
  );
  return (
    <Panel title="Your courses" actions={add}>
      {courses.length === 0 ? (
        <p class="muted small">
          Build a chase and choose “Save for later”. It waits here, with every obstacle that you wrote.
        </p>
      ) : (
        <ul class="gm-tiles" aria-label="Your courses">
          {courses.map((scene) => (
            <SceneCard key={scene.id} scene={scene} number={null} tools={<Duplicate scene={scene} />}>
              <p class="gm-excerpt small">
                <Names names={scene.setup.obstacles.map(({ name }) => name)} />
              </p>
            </SceneCard>
          ))}
        </ul>
      )}
      {courses.length > 0 && (
        <p class="muted small">
          A pack holds no courses. To give one away, choose “Download or copy” under Scenes.
        </p>
      )}
    </Panel>
  );
}

function BuiltIn() {
  const crew = fittingCrew("pursuit", useGm().view);
  const { built, error, reload } = useBuilder({ crew, obstacles: [] });
  return (
    <Panel title="Built-in obstacles">
      {error && <Retry onRetry={reload}>{error}</Retry>}
      {!built && !error && <Loading />}
      {built && (
        <div>
          <p class="muted small">The DCs are for {partyText(built)}. Put one on a course to reword it.</p>
          {TERRAINS.map((terrain, index) => {
            const stock = built.stock.filter((each) => each.terrain === terrain);
            return (
              <Fold key={terrain} title={`${words(terrain)} · ${stock.length}`} open={index === 0}>
                <ul class="prep-tiles">
                  {stock.map(({ obstacle, untrained }) => (
                    <li key={obstacle.id} class="prep-tile pursuit-stock">
                      <Gist obstacle={obstacle} untrained={untrained} />
                    </li>
                  ))}
                </ul>
              </Fold>
            );
          })}
        </div>
      )}
    </Panel>
  );
}

export function Shelves() {
  return (
    <>
      <Courses />
      <BuiltIn />
    </>
  );
}
