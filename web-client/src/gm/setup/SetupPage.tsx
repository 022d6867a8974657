import { ArrowLeft, Play, RotateCcw, Save } from "lucide-preact";
import { useRef } from "preact/hooks";
import { navigate } from "../../app/router";
import { GameArt } from "../../games/GameArt";
import type { GameKind } from "../../games/games";
import { GAMES } from "../../games/games";
import { catalogue } from "../../net/loading";
import { freshId } from "../../prep/ids";
import { Button, Empty, LinkButton, Loading, toast } from "../../ui";
import { Confirm } from "../controls/Confirm";
import { useLaunch } from "../scenes/launch";
import { useGm } from "../table";
import { Course } from "./Course";
import { ShipPanel, VehiclePanel } from "./Craft";
import { CrewPanel } from "./CrewPanel";
import { type Draft, useDraft } from "./draft";
import { Enemies } from "./Enemies";
import { Effects, Options, Upgrades } from "./Extras";
import { Outlook } from "./Outlook";
import { Rivals } from "./Rivals";
import { ScenePanel } from "./ScenePanel";
import { gameOf, type Setup, titleOf } from "./setup";
import "./setup.css";

function Parts({ draft: { setup, change, appraisal } }: { draft: Draft }) {
  return (
    <div class="gm-setup-parts">
      {setup.type === "start_combat" && (
        <Enemies setup={setup} onChange={change} appraisal={appraisal.data} />
      )}
      <ScenePanel setup={setup} onChange={change} appraisal={appraisal.data} />
      {setup.type === "start_race" ? (
        <VehiclePanel setup={setup} onChange={change} />
      ) : (
        <ShipPanel setup={setup} onChange={change} />
      )}
      {setup.type === "start_race" && <Rivals setup={setup} onChange={change} />}
      {setup.type !== "start_combat" && <Course setup={setup} onChange={change} />}
      <CrewPanel setup={setup} onChange={change} />
      <Options setup={setup} onChange={change} />
      {setup.type === "start_combat" && <Upgrades setup={setup} onChange={change} />}
      <Effects setup={setup} onChange={change} />
    </div>
  );
}

function Form({ game, id, saved }: { game: GameKind; id: string | undefined; saved: Setup | undefined }) {
  const { view, running, send, page } = useGm();
  const draft = useDraft(game, saved, id ?? "");
  const launch = useLaunch();
  const root = useRef<HTMLDivElement>(null);
  const { setup } = draft;

  /** A number that is out of range never reaches the draft, so going on would silently use an older one. */
  const isSound = () =>
    root.current?.querySelector<HTMLInputElement>("input:invalid")?.reportValidity() ?? true;

  async function start() {
    if (isSound() && (await launch(setup))) draft.discard();
  }

  async function keep() {
    const taken = view.library.scenes.map((scene) => scene.id);
    const scene = { id: id ?? freshId(titleOf(setup), "scene", taken), setup: draft.toKeep };
    if (!isSound() || !(await send({ type: "prepare_scene", ...scene }))) return;
    navigate(page("scenes"));
    draft.discard();
    toast("The scene is saved for later.", "good");
  }

  return (
    <div class="gm-page gm-setup" ref={root}>
      <div class={`gm-setup-head poster-frame row tone-${GAMES[game].tone}`}>
        <GameArt game={game} />
        <LinkButton size="small" variant="quiet" icon={ArrowLeft} href={page("scenes")}>
          Scenes
        </LinkButton>
        <div class="grow">
          <p class="eyebrow toned">{GAMES[game].system}</p>
          <h2>{GAMES[game].name}</h2>
        </div>
        {draft.edited && (
          <Confirm
            size="small"
            icon={RotateCcw}
            question="Throw away your changes?"
            consequence="The form goes back to how you found it."
            verb="Throw them away"
            onConfirm={draft.discard}
          >
            Reset
          </Confirm>
        )}
      </div>
      <Parts draft={draft} />
      <div class="gm-setup-side stack">
        <Outlook draft={draft} />
      </div>
      <div class="gm-setup-launch row">
        {running && <p class="muted small">A scene is running. Save this one, and start it afterwards.</p>}
        <Button icon={Save} disabled={Boolean(draft.lack)} onClick={keep}>
          Save for later
        </Button>
        <Button variant="primary" icon={Play} disabled={running || Boolean(draft.lack)} onClick={start}>
          Start the {game}
        </Button>
      </div>
    </div>
  );
}

/** Sets up a new scene, or edits the one prepared under an id. */
export function SetupPage({ game, prepared }: { game: GameKind; prepared: string | undefined }) {
  const { view, page } = useGm();
  const scene = view.library.scenes.find(({ id, setup }) => id === prepared && gameOf(setup) === game);
  if (prepared && !scene) {
    const back = <LinkButton href={page("scenes")}>See the prepared scenes</LinkButton>;
    return <Empty title="That scene has been deleted" action={back} />;
  }
  return catalogue() ? <Form game={game} id={prepared} saved={scene?.setup} /> : <Loading />;
}
