import { Play, Settings2, Swords } from "lucide-preact";
import { coverOf } from "../../games/cover";
import { crewSampleOf } from "../../games/crewSamples";
import { GameArt } from "../../games/GameArt";
import { GAME_KINDS } from "../../games/registry";
import { LinkButton } from "../../ui";
import { Key } from "../controls/Key";
import { useGm } from "../table";
import { useLaunch } from "./launch";

export function GameCards() {
  const { page, running } = useGm();
  const launch = useLaunch();
  return (
    <ul class="gm-games">
      {GAME_KINDS.map((game) => {
        const { name, noun, system, pitch, tone } = coverOf(game);
        return (
          <li key={game} class={`gm-game panel stack tone-${tone}`}>
            <GameArt game={game} />
            <div>
              <p class="eyebrow toned">{system}</p>
              <h2>{name}</h2>
            </div>
            <p class="muted small grow">{pitch}</p>
            <div class="row">
              <LinkButton variant="primary" icon={Settings2} href={page("scenes", game)}>
                Set up a {noun}
              </LinkButton>
              {!running && (
                <Key variant="quiet" icon={Play} onPress={() => launch({ type: "start_sample", game })}>
                  Try a sample <span class="visually-hidden">{noun}</span>
                </Key>
              )}
            </div>
            {!running && crewSampleOf(game) && (
              <Key
                class="gm-crew-sample"
                size="small"
                icon={Swords}
                onPress={() => launch({ type: "start_sample", game, crews: true })}
              >
                {crewSampleOf(game)}
              </Key>
            )}
          </li>
        );
      })}
    </ul>
  );
}
