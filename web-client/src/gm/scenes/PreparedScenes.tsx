import { Clapperboard, EyeOff, Pencil, Play, Trash2 } from "lucide-preact";
import { coverOf } from "../../games/cover";
import { kindOf } from "../../games/registry";
import type { PreparedScene } from "../../net/types";
import { Badge, Button, Empty, LinkButton, Name, Panel } from "../../ui";
import { Confirm } from "../controls/Confirm";
import { useEdits } from "../setup/draft";
import { forTonight, setupTitle, summaryOf, withoutLostCards } from "../setup/setup";
import { useStock } from "../setup/stock";
import { useGm } from "../table";
import { useLaunch } from "./launch";

/** One tap, unless she has left changes unsaved: starting would then have to guess which she meant. */
function StartPrepared({ scene: { id, setup } }: { scene: PreparedScene }) {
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
      variant="primary"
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

/** The prepared scenes in brief, for the bridge. */
export function ReadyToStart() {
  const { scenes } = useGm().view.library;
  if (scenes.length === 0) return null;
  return (
    <ul aria-label="Prepared scenes">
      {scenes.map((scene) => (
        <li key={scene.id} class="gm-row">
          <div class="gm-row-text">
            <Name clip>{setupTitle(scene.setup)}</Name>
            <span class="muted small">
              {coverOf(kindOf(scene.setup)).name} · {summaryOf(scene.setup)} <Unsaved scene={scene} />
            </span>
          </div>
          <StartPrepared scene={scene} />
        </li>
      ))}
    </ul>
  );
}

function SceneCard({ scene }: { scene: PreparedScene }) {
  const { send, page } = useGm();
  const { setup } = scene;
  const { edits, discard } = useEdits(kindOf(setup), scene.id);
  const { name, icon: Icon, tone } = coverOf(kindOf(setup));
  return (
    <li class={`gm-tile stack tight tone-${tone}`}>
      <p class="eyebrow toned row">
        <Icon size={14} aria-hidden="true" />
        {name}
      </p>
      <h3>
        <Name>{setupTitle(setup)}</Name>
      </h3>
      <p class="muted small">
        {summaryOf(setup)} <Unsaved scene={scene} />
      </p>
      <p class="gm-excerpt small grow" dir="auto">
        {setup.notes && <EyeOff size={13} role="img" aria-label="Private notes:" />} {setup.notes}
      </p>
      <div class="gm-tile-head">
        <StartPrepared scene={scene} />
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

export function PreparedScenes() {
  const { scenes } = useGm().view.library;
  return (
    <Panel title="Prepared scenes" icon={Clapperboard}>
      {scenes.length === 0 ? (
        <Empty icon={Clapperboard} title="Nothing prepared yet">
          Set up a scene and choose “Save for later”. It waits here with your notes, and starts with one tap.
        </Empty>
      ) : (
        <ul class="gm-tiles">
          {scenes.map((scene) => (
            <SceneCard key={scene.id} scene={scene} />
          ))}
        </ul>
      )}
    </Panel>
  );
}
