import { Clapperboard, Flag, History, Pencil } from "lucide-preact";
import { href } from "../../app/router";
import { Repair } from "../../campaign/Repair";
import { coverOf } from "../../games/cover";
import { GameArt } from "../../games/GameArt";
import { gmParts } from "../../games/gm";
import { playParts } from "../../games/play";
import { type Encounter, GAME_KINDS } from "../../games/registry";
import { Fold } from "../../prep/Fold";
import { OutcomeCard } from "../../scene";
import { hasCrews } from "../../scene/crews";
import { LinkButton, Panel } from "../../ui";
import { Opener } from "../controls/Key";
import { Restore } from "../people/Restore";
import { ReadyToStart } from "../scenes/PreparedScenes";
import { useGm } from "../table";
import { CrewOutcomes } from "./crews/CrewOutcomes";
import { Rematch } from "./crews/Rematch";
import { OutcomeDialog } from "./OutcomeDialog";
import { CountInSeries } from "./Series";
import { Sequel } from "./story/Sequel";

/** After a scene: its outcome to read out or soften, and the ways on. */
export function Aftermath({ encounter }: { encounter: Encounter }) {
  const { table, view, page } = useGm();
  const { outcome } = encounter;
  const sequel = view.library.scenes.find(({ id }) => id === view.backstage?.next);
  const { AfterEnd } = playParts(encounter.kind);
  const several = hasCrews(encounter);
  const tone = outcome?.result === "success" ? "good" : "bad";
  const others = (
    <>
      <ReadyToStart />
      {GAME_KINDS.map((game) => (
        <a key={game} class="gm-next-game figure" href={page("scenes", game)}>
          <GameArt game={game} />
          Set up a {coverOf(game).noun}
        </a>
      ))}
      <p class="muted small">
        {several
          ? `The form for another ${coverOf(encounter.kind).noun} opens with these crews.`
          : gmParts(encounter.kind).carriedOver}
      </p>
    </>
  );
  return (
    <>
      {AfterEnd && <AfterEnd encounter={encounter} />}
      <Panel title="Outcome" icon={Flag} tone={several ? "accent" : tone}>
        {several ? <CrewOutcomes encounter={encounter} /> : <OutcomeCard view={view} ending={false} />}
        <div class="row">
          {outcome && (
            <Opener
              size="small"
              icon={Pencil}
              opens={(close) => <OutcomeDialog encounter={encounter} outcome={outcome} onClose={close} />}
            >
              {several ? `Edit the note${outcome.xp == null ? "" : " and XP"}` : "Edit the outcome"}
            </Opener>
          )}
          <LinkButton size="small" icon={History} href={href(["history", table.table, `${encounter.scene}`])}>
            Recap and replay
          </LinkButton>
          <CountInSeries encounter={encounter} />
          <Restore />
          {!sequel && !several && <Repair craft={encounter.craft} />}
        </div>
      </Panel>
      <Panel title="Next scene" icon={Clapperboard} tone="warn">
        {sequel && <Sequel key={sequel.id} scene={sequel} />}
        {!sequel && several && <Rematch encounter={encounter} />}
        {GAME_KINDS.map((game) => {
          const { FollowUp } = gmParts(game);
          return FollowUp && <FollowUp key={game} />;
        })}
        {sequel ? <Fold title="Another scene instead">{others}</Fold> : others}
      </Panel>
    </>
  );
}
