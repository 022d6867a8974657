import type { ComponentChildren } from "preact";
import type { Encounter } from "../../games/registry";
import { roomParts } from "../../games/room";
import { Likeness } from "../../scene/art/Likeness";
import { EntrantName, paintOfEntrant } from "../../scene/CrewMark";
import { contestOf } from "../../scene/contest";
import { hasCrews } from "../../scene/crews";
import { EntrantCraft } from "../../scene/EntrantCraft";
import { Name } from "../../ui/Name";
import { artOf } from "./art";

const MOST_FOES_DRAWN = 3;

function Side({ of, size, children }: { of: "crew" | "foes"; size: number; children: ComponentChildren }) {
  return (
    <ul class={`matchup-side matchup-${of}`} data-size={Math.min(size, 5)}>
      {children}
    </ul>
  );
}

function Crews({ encounter }: { encounter: Encounter }) {
  const crews = (contestOf(encounter)?.entrants ?? [])
    .filter(({ several }) => several)
    .sort((one, other) => (one.several?.number ?? 0) - (other.several?.number ?? 0));
  return (
    <Side of="crew" size={crews.length}>
      {crews.map((entrant, index) => (
        <li key={entrant.id} class={`painted ${paintOfEntrant(entrant)}`} style={{ "--index": index }}>
          <span class="mount">
            <EntrantCraft kind={encounter.kind} entrant={entrant} />
          </span>
          <b class="matchup-name figure">
            <EntrantName entrant={entrant} />
          </b>
        </li>
      ))}
    </Side>
  );
}

/** The crew's craft facing what it is up against, or else all the crews. */
export function Matchup({ encounter }: { encounter: Encounter }) {
  const { Crew, Foe } = artOf(encounter);
  const { foes } = roomParts(encounter).billing(encounter);
  if (hasCrews(encounter)) {
    const [only, second] = foes;
    return (
      <div class="matchup matchup-crews">
        <Crews encounter={encounter} />
        {only && (
          <b class="matchup-name figure tone-bad">
            <Name clip>{second ? `and ${foes.length} rivals` : `vs ${only.name}`}</Name>
          </b>
        )}
      </div>
    );
  }
  const drawn = foes.slice(0, foes.length > MOST_FOES_DRAWN ? MOST_FOES_DRAWN - 1 : undefined);
  return (
    <div class="matchup">
      <Side of="crew" size={1}>
        <li class="tone-accent">
          <span class="mount">
            <Likeness picture={encounter.craft_picture}>
              <Crew />
            </Likeness>
          </span>
          <b class="matchup-name figure">
            <Name clip>{encounter.craft}</Name>
          </b>
        </li>
      </Side>
      {foes.length > 0 && (
        <>
          <p class="matchup-versus figure">vs</p>
          <Side of="foes" size={Math.min(foes.length, MOST_FOES_DRAWN)}>
            {drawn.map(({ name, look, picture }, index) => (
              <li key={index} class="tone-bad" style={{ "--index": index }}>
                <span class="mount">
                  <Likeness look={look} picture={picture} foe>
                    <Foe variant={index} />
                  </Likeness>
                </span>
                <b class="matchup-name figure">
                  <Name clip>{name}</Name>
                </b>
              </li>
            ))}
            {drawn.length < foes.length && (
              <li class="tone-bad" style={{ "--index": drawn.length }}>
                <span class="mount">
                  <Foe variant={drawn.length} />
                </span>
                <b class="matchup-name figure">+{foes.length - drawn.length} more</b>
              </li>
            )}
          </Side>
        </>
      )}
    </div>
  );
}
