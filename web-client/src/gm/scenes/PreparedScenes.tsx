import { BookMarked, Clapperboard, EyeOff, Pencil, Play, Share2, Trash2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { coverOf } from "../../games/cover";
import { kindOf } from "../../games/registry";
import type { PreparedScene } from "../../net/types";
import { Picture } from "../../pictures/Picture";
import { Badge, Button, count, Empty, LinkButton, Name, Panel } from "../../ui";
import { groupsOf, type SceneGroup } from "../adventures/groups";
import { useArrival } from "../adventures/justLoaded";
import { ShareDialog } from "../adventures/ShareDialog";
import { Confirm } from "../controls/Confirm";
import { Opener } from "../controls/Key";
import { useEdits } from "../setup/edits";
import { forTonight, setupTitle, summaryOf, withoutLostCards } from "../setup/setup";
import { useStock } from "../setup/stock";
import { useGm } from "../table";
import { useLaunch } from "./launch";

interface Placed {
  scene: PreparedScene;
  /** Its place in its adventure, if it is in one. */
  number: number | null;
}

/** One tap, unless she has left changes unsaved: starting would then have to guess which she meant. */
function StartPrepared({ scene: { id, setup }, number }: Placed) {
  const { view, running, page } = useGm();
  const game = kindOf(setup);
  const launch = useLaunch();
  const { has } = useStock(game);
  if (useEdits(game, id).edits) {
    return (
      <LinkButton size="small" variant="primary" icon={Pencil} href={page("scenes", game, id)}>
        Review <span class="visually-hidden">{setupTitle(setup)}</span>
      </LinkButton>
    );
  }
  return (
    <Button
      size="small"
      variant={number && number > 1 ? "plain" : "primary"}
      icon={Play}
      disabled={running}
      aria-label={`Start ${setupTitle(setup)}`}
      onClick={() => launch(withoutLostCards(forTonight(setup, view), has))}
    >
      Start
    </Button>
  );
}

function Unsaved({ scene: { id, setup } }: { scene: PreparedScene }) {
  return useEdits(kindOf(setup), id).edits ? <Badge tone="warn">Unsaved changes</Badge> : null;
}

function AdventureTitle({ title }: { title: string }) {
  return (
    <h3 class="adventure-title" ref={useArrival(title)} tabIndex={-1}>
      <BookMarked size={17} aria-hidden="true" />
      <Name>{title}</Name>
    </h3>
  );
}

function SceneRow({ scene, number }: Placed) {
  const { page } = useGm();
  const { id, setup } = scene;
  return (
    <li class="gm-row">
      {number && <span class="adventure-number figure muted">{number}</span>}
      <div class="gm-row-text">
        <Name clip>{setupTitle(setup)}</Name>
        <span class="muted small">
          {coverOf(kindOf(setup)).name} · {summaryOf(setup)} <Unsaved scene={scene} />
        </span>
      </div>
      {number && (
        <LinkButton size="small" variant="quiet" href={page("scenes", kindOf(setup), id)}>
          Read <span class="visually-hidden">{setupTitle(setup)}</span>
        </LinkButton>
      )}
      <StartPrepared scene={scene} number={number} />
    </li>
  );
}

/** The prepared scenes in brief, for the bridge. */
export function ReadyToStart() {
  const groups = groupsOf(useGm().view.library.scenes);
  return (
    <>
      {groups.map(({ title, scenes }) => (
        <div key={title} class="adventure-group">
          {title && <AdventureTitle title={title} />}
          <ol aria-label={title ?? "Prepared scenes"}>
            {scenes.map((scene, index) => (
              <SceneRow key={scene.id} scene={scene} number={title ? index + 1 : null} />
            ))}
          </ol>
        </div>
      ))}
    </>
  );
}

/** `tools` go beside its own, and `children` above them. */
export function SceneCard(props: Placed & { tools?: ComponentChildren; children?: ComponentChildren }) {
  const { scene, number, tools, children } = props;
  const { send, page } = useGm();
  const { setup } = scene;
  const { edits, discard } = useEdits(kindOf(setup), scene.id);
  const { name, icon: Icon, tone } = coverOf(kindOf(setup));
  const Heading = number ? "h4" : "h3";
  return (
    <li class={`adventure-scene gm-tile stack tight tone-${tone}`}>
      <Picture id={setup.story?.backdrop} alt="" class="adventure-backdrop" />
      <p class="eyebrow toned row">
        <Icon size={14} aria-hidden="true" />
        {number && `${number} · `}
        {name}
      </p>
      <Heading>
        <Name>{setupTitle(setup)}</Name>
      </Heading>
      <p class="muted small">
        {summaryOf(setup)} <Unsaved scene={scene} />
      </p>
      {children}
      <p class="gm-excerpt small grow" dir="auto">
        {setup.notes && <EyeOff size={13} role="img" aria-label="Private notes:" />} {setup.notes}
      </p>
      <div class="gm-tile-head">
        <StartPrepared scene={scene} number={number} />
        {!edits && (
          <LinkButton
            size="small"
            variant="quiet"
            icon={Pencil}
            href={page("scenes", kindOf(setup), scene.id)}
          >
            Edit <span class="visually-hidden">{setupTitle(setup)}</span>
          </LinkButton>
        )}
        <span class="grow" />
        {tools}
        <Confirm
          icon={Trash2}
          label={`Delete ${setupTitle(setup)}`}
          question="Delete this prepared scene?"
          consequence="Its set-up and its notes are gone for good. What was played stays in the history."
          verb="Delete the scene"
          onConfirm={async () =>
            (await send({ type: "remove_content", key: `scene:${scene.id}` })) && discard()
          }
        />
      </div>
    </li>
  );
}

function Share({ group }: { group: SceneGroup }) {
  return (
    <Opener size="small" icon={Share2} opens={(close) => <ShareDialog group={group} onClose={close} />}>
      Download or copy <span class="visually-hidden">{group.title ?? "your scenes"}</span>
    </Opener>
  );
}

function AdventureHead({ title, scenes }: SceneGroup & { title: string }) {
  const { send } = useGm();
  async function remove() {
    for (const { id } of scenes) if (!(await send({ type: "remove_content", key: `scene:${id}` }))) return;
  }
  return (
    <div class="row">
      <AdventureTitle title={title} />
      <Share group={{ title, scenes }} />
      <Confirm
        icon={Trash2}
        label={`Delete the adventure ${title}`}
        question={`Delete ${count(scenes.length, "prepared scene")}?`}
        consequence="Their set-ups and notes are gone for good. The characters, the library and what was played all stay."
        verb="Delete the adventure"
        onConfirm={remove}
      />
    </div>
  );
}

export function PreparedScenes() {
  const groups = groupsOf(useGm().view.library.scenes);
  const loose = groups.find(({ title }) => title === null);
  return (
    <Panel title="Prepared scenes" icon={Clapperboard} actions={loose && <Share group={loose} />}>
      {groups.length === 0 && (
        <Empty icon={Clapperboard} title="Nothing prepared yet">
          Set up a scene and choose “Save for later”. It waits here with your notes, and starts with one tap.
        </Empty>
      )}
      {groups.map(({ title, scenes }) => (
        <div key={title} class="adventure-group stack tight">
          {title && <AdventureHead title={title} scenes={scenes} />}
          <ol class="gm-tiles" aria-label={title ?? "Prepared scenes"}>
            {scenes.map((scene, index) => (
              <SceneCard key={scene.id} scene={scene} number={title ? index + 1 : null} />
            ))}
          </ol>
        </div>
      ))}
    </Panel>
  );
}
