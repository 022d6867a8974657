import { Ban, Check, Dices, type LucideIcon } from "lucide-preact";
import type { Encounter } from "../games/registry";
import { roleMark, roleName, sceneParts } from "../games/scene";
import type { CharacterView, CrewView } from "../net/protocol";
import { Picture } from "../pictures/Picture";
import { Name } from "../ui/Name";
import { Tap } from "./Tap";
import { roleOf, type SceneView } from "./wording";
import "./strips.css";

function stateOf(
  encounter: Encounter,
  member: CrewView,
): [word: string, mark: LucideIcon, tone: string] | null {
  if (encounter.outcome) return null;
  if (member.unable) return ["Unable to act", Ban, "bad"];
  if (encounter.declarations.some(({ by }) => by === member.id)) return ["Rolling", Dices, "warn"];
  return member.acted ? ["Acted", Check, "plain"] : null;
}

function poolOf({ kind }: Encounter, character: CharacterView) {
  const pool = sceneParts(kind).pool?.(character);
  return pool?.of ? pool : null;
}

export function CrewStrip({
  view: { encounter, characters },
  me = [],
}: {
  view: SceneView;
  me?: readonly string[];
}) {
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
