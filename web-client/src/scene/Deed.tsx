import { nameOf, phaseOf } from "../games/scene";
import { Name } from "../ui/Name";
import { Portrait } from "./Portrait";
import type { SceneView } from "./wording";

interface DeedProps {
  view: SceneView;
  deed: { by: string; name: string; card: string; target: string | null; note?: string | null };
  /** Adds what the roller said they do, where that has no line of its own. */
  quoted?: boolean;
}

/** Who does what, and to whom. */
export function Deed({ view, deed, quoted = false }: DeedProps) {
  return (
    <>
      <Portrait view={view} id={deed.by} />
      <b>
        <Name clip>{deed.name}</Name>
      </b>{" "}
      · <Name>{deed.card}</Name>
      {deed.target && (
        <>
          {" "}
          → <Name>{nameOf(view, deed.target)}</Name>
        </>
      )}
      {quoted && deed.note && (
        <>
          {" "}
          <q class="said" dir="auto">
            {deed.note}
          </q>
        </>
      )}
    </>
  );
}

/** Who is about to roll, if anyone is. */
export function Rolling({ view }: { view: SceneView }) {
  const [first, ...others] = view.encounter?.declarations ?? [];
  if (!first) return null;
  return (
    <p class="rolling tone-warn">
      <span class="caption">Rolling </span>
      <span class="roll-deed">
        <Deed view={view} deed={first} quoted />
      </span>
      {others.length > 0 && <span class="figure">+{others.length}</span>}
    </p>
  );
}

/** What the table waits for, for someone who cannot hear it. */
export function Now({ view }: { view: SceneView }) {
  const { encounter } = view;
  if (!encounter?.declarations.length) {
    return (
      <p class="rolling tone-accent">
        <span class="caption">Now </span>
        <span class="roll-deed">{phaseOf(encounter).awaited}</span>
      </p>
    );
  }
  return <Rolling view={view} />;
}
