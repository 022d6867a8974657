import { pollOf } from "../audience/poll";
import type { Encounter } from "../games/registry";
import { nameOf, phaseOf } from "../games/scene";
import type { DeclarationView } from "../net/protocol";
import { Name } from "../ui/Name";
import { CrewMark } from "./CrewMark";
import { awaitedCrews } from "./crewState";
import { asCrew, type Crew, crewById, crewOfMember, hasCrews } from "./crews";
import { Portrait } from "./Portrait";
import type { SceneView } from "./wording";

/** More crews than these are known by their numbers alone. */
const MOST_NAMED = 2;

interface DeedProps {
  view: SceneView;
  deed: Omit<DeclarationView, "skill"> & { crew?: string | null; assist?: boolean };
  /** Adds what the roller said they do, where that has no line of its own. */
  quoted?: boolean;
  /** Names the roller's crew, where there are several. Its mark is always there. */
  named?: boolean;
}

/** Who does what, and to whom. */
export function Deed({ view, deed, quoted = false, named = false }: DeedProps) {
  const crew = crewById(view.encounter, deed.crew) ?? crewOfMember(view.encounter, deed.by);
  return (
    <>
      {crew && <CrewMark crew={crew} alone={!named} />}
      <Portrait view={view} id={deed.by} />
      <b>
        <Name clip>{deed.name}</Name>
      </b>{" "}
      {crew && named && (
        <span class="deed-crew muted">
          of <Name clip>{crew.craft}</Name>{" "}
        </span>
      )}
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

interface NowProps {
  view: SceneView;
  /** Of several crews, the only one to tell of. */
  crew?: string | null | undefined;
}

/** The others who are about to roll: of several crews each by its mark, and otherwise their number. */
function AlsoRolling({ view, others }: { view: SceneView; others: readonly DeclarationView[] }) {
  if (others.length === 0) return null;
  if (!hasCrews(view.encounter)) return <span class="figure">+{others.length}</span>;
  return (
    <span class="rolling-others">
      {others.map(({ by, name, card }) => {
        const crew = crewOfMember(view.encounter, by);
        return (
          <span key={by} class="entrant-name">
            {crew && <CrewMark crew={crew} alone />}
            <Name clip>{name}</Name>{" "}
            <span class="rolling-card">
              · <Name>{card}</Name>{" "}
            </span>
          </span>
        );
      })}
    </span>
  );
}

/** Who is about to roll, if anyone is. */
export function Rolling({ view, crew }: NowProps) {
  const [first, ...others] = view.encounter ? asCrew(view.encounter, crew).declarations : [];
  if (!first) return null;
  return (
    <p class="rolling tone-warn">
      <span class="caption">Rolling </span>
      <span class="roll-deed">
        <Deed view={view} deed={first} quoted />
      </span>
      <AlsoRolling view={view} others={others} />
    </p>
  );
}

function Awaited({ crews }: { crews: readonly Crew[] }) {
  return (
    <span class="awaited">
      Waiting for{" "}
      {crews.map((crew) => (
        <span key={crew.id} class="entrant-name">
          <CrewMark crew={crew} alone={crews.length > MOST_NAMED} />
          {crews.length <= MOST_NAMED && <Name clip>{crew.craft}</Name>}{" "}
        </span>
      ))}
    </span>
  );
}

function awaitedWords(encounter: Encounter | null): string {
  if (pollOf(encounter)?.winner === null) return "The audience is choosing";
  const several = encounter?.phase === "roles" && hasCrews(encounter);
  return several ? "The crews take their stations" : phaseOf(encounter).awaited;
}

/** What the table waits for, for someone who cannot hear it. */
export function Now({ view, crew }: NowProps) {
  const played = view.encounter && asCrew(view.encounter, crew);
  if (played?.declarations.length) return <Rolling view={view} crew={crew} />;
  const awaited = played?.phase === "crews" ? awaitedCrews(view.encounter) : [];
  return (
    <p class="rolling tone-accent">
      <span class="caption">Now </span>
      <span class="roll-deed">{awaited.length > 0 ? <Awaited crews={awaited} /> : awaitedWords(played)}</span>
    </p>
  );
}
