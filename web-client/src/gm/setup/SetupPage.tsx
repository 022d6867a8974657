import { ArrowLeft, Play, RotateCcw, Save, TriangleAlert } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { navigate, route } from "../../app/router";
import { coverOf } from "../../games/cover";
import { GameArt } from "../../games/GameArt";
import { gmParts } from "../../games/gm";
import { type GameKind, kindOf, type Setup } from "../../games/registry";
import { refusalOf, useFormSend } from "../../net/context";
import { catalogue } from "../../net/loading";
import { SceneDeckContext } from "../../prep/sceneDeck";
import { Badge, Button, Empty, LinkButton, Loading, Notice, Toggle, toast } from "../../ui";
import { useWaiting } from "../../ui/waiting";
import { Confirm } from "../controls/Confirm";
import { useLaunch } from "../scenes/launch";
import { useGm } from "../table";
import { Carry } from "./Carry";
import { useDraft } from "./draft";
import { holdsWriting, useEdits } from "./edits";
import { Outlook } from "./Outlook";
import { usualChoice } from "./own/library";
import { useRefits } from "./refit";
import { useSatOut } from "./satOut";
import { newSceneId } from "./setup";
import { isSound } from "./soundness";
import { useShelves } from "./stock";
import "./setup.css";

interface FormProps {
  game: GameKind;
  /** The prepared scene that is being edited. */
  id?: string;
  /** What the form starts from, if it is not a new scene, and the name that its edits are kept under. */
  base?: { setup: Setup; name: string };
  satOut: readonly string[];
}

function Form({ game, id, base, satOut }: FormProps) {
  const { running, page } = useGm();
  const draft = useDraft(game, base?.setup, id ?? base?.name ?? "", satOut);
  const refits = useRefits(draft);
  const send = useFormSend(id ? draft.since : undefined);
  const { waiting, wait } = useWaiting();
  const [newId] = useState(newSceneId);
  const launch = useLaunch();
  const root = useRef<HTMLDivElement>(null);
  const [keepsWriting, setKeepsWriting] = useState(true);
  const { name, noun, system, tone } = coverOf(game);
  const Panels = gmParts(game).setup.Form;

  // On a phone the link to the form can be far down its page.
  useLayoutEffect(() => scrollTo(0, 0), []);

  async function prepare(verb: string): Promise<boolean> {
    const answer = await send(
      { type: "prepare_scene", id: id ?? newId, setup: draft.toKeep },
      { quiet: true },
    );
    if (answer.type === "refused") toast(refusalOf(answer, verb), "bad");
    return answer.type === "accepted";
  }

  async function start() {
    if (!isSound(root.current)) return;
    if (draft.written && keepsWriting && !(await prepare(`Start the ${noun}`))) return;
    if (!(await launch(draft.finished))) return;
    draft.discard();
    await refits.save();
  }

  async function keep() {
    if (!isSound(root.current) || !(await prepare("Save for later"))) return;
    // On a slow link she may have gone to another page by now.
    if (root.current?.isConnected) navigate(page("scenes"));
    draft.discard();
    toast("The scene is saved for later.", "good");
  }

  function showFlaw() {
    draft.showSection(draft.flaw?.section ?? null);
    // The part is drawn first.
    setTimeout(() =>
      root.current
        ?.querySelector(".gm-own :is(.field-error, .notice, :invalid)")
        ?.scrollIntoView({ block: "center" }),
    );
  }

  return (
    <div class="gm-page gm-setup" ref={root}>
      <div class={`gm-setup-head poster-frame row tone-${tone}`}>
        <GameArt game={game} />
        <LinkButton size="small" variant="quiet" icon={ArrowLeft} href={page("scenes")}>
          Scenes
        </LinkButton>
        <div class="grow">
          <p class="eyebrow toned">{system}</p>
          <h2>{name}</h2>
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
      <div class="gm-setup-parts" inert={waiting}>
        <SceneDeckContext.Provider value={draft.sceneDeck}>
          <Panels draft={draft} refitOf={refits.refitOf} />
        </SceneDeckContext.Provider>
      </div>
      <div class="gm-setup-side stack" inert={waiting}>
        {id && !base && (
          <Notice tone="warn">
            This scene has been deleted meanwhile. What you had changed is still here, to save again.
          </Notice>
        )}
        <Carry draft={draft} />
        <Outlook draft={{ ...draft, setup: draft.finished }} />
      </div>
      <div class="gm-setup-launch row">
        {id && draft.edited && (
          <p>
            <Badge tone="warn">Unsaved changes</Badge>
          </p>
        )}
        {draft.flaw && (
          <Button wide size="small" variant="danger" icon={TriangleAlert} onClick={showFlaw}>
            {draft.flaw.bars ? "Show what to put right" : draft.flaw.text}
          </Button>
        )}
        {draft.written && !running && !draft.flaw?.bars && (
          <Toggle
            label={id ? "Save my changes as it starts" : "Keep it, to run again"}
            checked={keepsWriting}
            onChange={setKeepsWriting}
          />
        )}
        {running && <p class="muted small">A scene is running. Save this one, and start it afterwards.</p>}
        <Button icon={Save} disabled={Boolean(draft.lack)} onClick={() => wait(keep)}>
          Save for later
        </Button>
        <Button
          variant="primary"
          icon={Play}
          disabled={running || Boolean(draft.lack)}
          onClick={() => wait(start)}
        >
          Start the {noun}
        </Button>
      </div>
    </div>
  );
}

/** Sets up a new scene or one that the last offers, or edits the one prepared under an id. */
export function SetupPage({ game, prepared }: { game: GameKind; prepared: string | undefined }) {
  const { view, gm, page } = useGm();
  const satOut = useSatOut();
  const shelves = useShelves(game);
  const scene = view.library.scenes.find(({ id, setup }) => id === prepared && kindOf(setup) === game);
  const { edits } = useEdits(game, prepared ?? "");
  if (prepared && !scene && !holdsWriting(edits)) {
    const back = <LinkButton href={page("scenes")}>See the prepared scenes</LinkButton>;
    return <Empty title="That scene has been deleted" action={back} />;
  }
  if (!catalogue() || !satOut) return <Loading />;
  const sequel = gmParts(game).setup.offered?.(gm, route.value.query);
  const offered = sequel
    ? { setup: { ...sequel, library: usualChoice(shelves) }, name: `after ${view.encounter?.scene}` }
    : undefined;
  const base = scene ? { setup: scene.setup, name: scene.id } : offered;
  return <Form game={game} id={prepared} base={base} satOut={satOut} />;
}
