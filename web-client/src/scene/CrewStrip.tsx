import { Ban, Check, Dices, type LucideIcon } from "lucide-preact";
import type { Encounter } from "../games/registry";
import { nameOf, roleMark, roleName, sceneParts } from "../games/scene";
import type { CharacterView, CrewView } from "../net/protocol";
import { Picture } from "../pictures/Picture";
import { ordinal } from "../ui/format";
import { Name, Names } from "../ui/Name";
import { CrewMark } from "./CrewMark";
import { contestOf } from "./contest";
import { stateOfCrew } from "./crewState";
import { asCrew, crewById, hasCrews } from "./crews";
import { Tap } from "./Tap";
import { roleOf, type SceneView, verdictOf } from "./wording";
import "./strips.css";

function stateOf(
  encounter: Encounter,
  member: CrewView,
): [word: string, mark: LucideIcon, tone: string] | null {
  if (encounter.outcome) return null;
  if (member.unable) return ["Unable to act", Ban, "bad"];
  if (encounter.declarations.some(({ by }) => by === member.id)) return ["Rolling", Dices, "warn"];
  const turn = sceneParts(encounter.kind).turnOf?.(encounter, member.id);
  if (turn) return [turn.word, turn.Icon, turn.tone];
  return member.acted ? ["Acted", Check, "plain"] : null;
}

function poolOf({ kind }: Encounter, character: CharacterView) {
  const pool = sceneParts(kind).pool?.(character);
  return pool?.of ? pool : null;
}

/** A tile for each of several crews, in running order: who is aboard, and where it is in the round. */
function Crews({ view, encounter }: { view: SceneView; encounter: Encounter }) {
  return (
    <ul class="crew-strip crew-strip-crews" aria-label="Crews">
      {contestOf(encounter)?.entrants.map(({ id, place, several: crew }) => {
        if (!crew) return null;
        const state = stateOfCrew(encounter, crew);
        const word = encounter.outcome ? verdictOf(asCrew(encounter, id)) : state?.word;
        const aboard =
          crew.members.length > 0 ? (
            <Names names={crew.members.map((member) => nameOf(view, member))} />
          ) : (
            "Nobody aboard"
          );
        return (
          <li key={id}>
            <Tap
              class={`crewmate ${state?.awaited ? "tone-warn" : ""}`}
              title={crew.craft}
              text={<p>{aboard}</p>}
            >
              <span class="crewmate-text">
                <b>
                  <CrewMark crew={crew} />
                  <Name clip>{crew.craft}</Name> <span class="crewmate-place figure">{ordinal(place)} </span>
                </b>
                <span class="crewmate-facts">
                  <span>{aboard} </span>
                  {word}
                </span>
              </span>
            </Tap>
          </li>
        );
      })}
    </ul>
  );
}

interface CrewStripProps {
  view: SceneView;
  /** Of several crews, the one whose members to show. Without it, the crews themselves. */
  crew?: string | null | undefined;
  me?: readonly string[];
}

export function CrewStrip({ view, crew, me = [] }: CrewStripProps) {
  const { characters } = view;
  const encounter = view.encounter && asCrew(view.encounter, crew);
  if (encounter && hasCrews(encounter) && !crewById(encounter, crew))
    return <Crews view={view} encounter={encounter} />;
  if (!encounter?.crew.length) return null;
  return (
    <ul class="crew-strip" aria-label="Crew">
      {encounter.crew.map((member) => {
        const character = characters[member.id];
        if (!character) return null;
        const mark = roleMark(encounter, roleOf(encounter, member.id));
        const [state, Mark, tone] = stateOf(encounter, member) ?? [null, mark, "accent"];
        const [post, pool] = [roleName(encounter, member.id), poolOf(encounter, character)];
        const facts = [post, state, pool && `${pool.name} ${pool.left}/${pool.of}`].filter(Boolean);
        return (
          <li key={member.id}>
            <Tap class={`crewmate tone-${tone}`} title={character.label} text={`${facts.join(". ")}.`}>
              <span class="crewmate-mark">
                <Picture id={character.picture} alt="" fallback={<Mark aria-hidden="true" />} />
              </span>
              <span class="crewmate-text">
                <b>
                  <Name clip>{character.label}</Name>
                  {me.includes(member.id) && <small>(you)</small>}{" "}
                </b>
                <span class="crewmate-facts">
                  <span>{state ?? post} </span>
                  {pool && (
                    <span class="crewmate-pool">
                      {pool.short} <span class="figure">{pool.left}</span>
                    </span>
                  )}
                </span>
              </span>
            </Tap>
          </li>
        );
      })}
    </ul>
  );
}
