import { Eye, LogOut, Shield } from "lucide-preact";
import type { EnemyView } from "../../net/protocol";
import { Struck, Tally } from "../../scene/art/Struck";
import { CardFace } from "../../scene/CardFace";
import { Bar, Pips } from "../../scene/Pips";
import { Tap } from "../../scene/Tap";
import { count, signed, tierName } from "../../ui/format";
import { Name } from "../../ui/Name";
import { enemyCraft } from "./enemyCraft";

const MOST_CELLS = 6;

/** Successes filling toward the next hit, and the hits that are already due. */
function Bank({ successes, threshold }: { successes: number; threshold: number }) {
  const due = Math.floor(successes / threshold);
  const filled = successes % threshold || (due ? threshold : 0);
  return (
    <span class={`enemy-row enemy-bank ${due ? "tone-warn" : "tone-accent"}`}>
      <span class="caption">Bank </span>
      {threshold > MOST_CELLS ? (
        <Bar left={filled} of={threshold} />
      ) : (
        <span class="cells">
          {Array.from({ length: threshold }, (_, cell) => (
            <span key={cell} class={cell < filled ? "cell cell-full" : "cell"} />
          ))}
        </span>
      )}
      <span class="figure">
        {successes}/{threshold}{" "}
      </span>
      {due > 0 && <span class="enemy-due figure">{count(due, "hit")} due </span>}
    </span>
  );
}

function Explained({ enemy }: { enemy: EnemyView }) {
  const { status, hp, max_hp, successes, threshold, tier, skill, dc } = enemy;
  return (
    <>
      {status !== "in" && <p>{status === "out" ? "It is out of the fight." : "It has fled."}</p>}
      {hp === null ? (
        <p>The GM keeps its numbers secret.</p>
      ) : (
        <p>
          {hp} of {max_hp} HP, with {successes} banked. When the round ends, every {threshold} banked become a
          hit. Tier {tierName(tier ?? 0)}, DC {dc}, {signed(skill ?? 0)} on its checks.
        </p>
      )}
      {enemy.in_cover && <p>It is in cover: no action may target it until the pilot exposes it.</p>}
      {enemy.fleeing && <p>It is fleeing, and leaves when the round ends.</p>}
      {enemy.foretold && (
        <p>
          Its next tactic must be <Name>{enemy.foretold}</Name>.
        </p>
      )}
      {enemy.tactic && <CardFace card={enemy.tactic} />}
    </>
  );
}

export function EnemyTile({
  id,
  enemy,
  hull,
  aimedAt,
  over,
}: {
  id: string;
  enemy: EnemyView;
  hull: number;
  aimedAt: boolean;
  /** The scene has ended, so one that is still there does nothing more. */
  over: boolean;
}) {
  const { name, status, tactic, hp, max_hp, successes, threshold, in_cover, fleeing, foretold } = enemy;
  const present = status === "in";
  const fighting = present && !over;
  // "Raider 11" and "Raider 12" must still differ when they are cut short.
  const number = name.match(/ \d{1,2}$/)?.[0] ?? "";
  const marks = `enemy enemy-${status} ${in_cover && fighting ? "enemy-covered" : ""} ${aimedAt ? "enemy-aimed" : ""}`;
  return (
    <Tap class={marks} title={name} text={<Explained enemy={enemy} />}>
      <span class="enemy-ship" data-actor={id}>
        <Struck damage={status === "out" ? 1 : -(hp ?? 0)} wear={hp !== null && max_hp ? 1 - hp / max_hp : 0}>
          {enemyCraft(enemy, hull)}
        </Struck>
      </span>
      {hp !== null && <Tally of="damage" value={-hp} />}
      <span class="enemy-facts">
        <span class={tactic && fighting ? "enemy-name figure" : "enemy-name enemy-name-alone figure"}>
          <Name clip>{name.slice(0, name.length - number.length)}</Name>
          {number}{" "}
        </span>
        {!present && <span class="enemy-gone caption">{status === "out" ? "Out" : "Fled"}</span>}
        {fighting && (tactic || in_cover || fleeing) && (
          <span class="enemy-tactic">
            {in_cover && <Shield role="img" aria-label="In cover" />}
            {fleeing && <LogOut role="img" aria-label="Fleeing" />}
            {tactic && <Name clip>{tactic.name}</Name>}{" "}
          </span>
        )}
        {fighting && foretold && (
          <span class="enemy-tactic enemy-foretold">
            <Eye aria-hidden="true" />
            Next: <Name clip>{foretold}</Name>{" "}
          </span>
        )}
        {present && (
          <span class="enemy-row enemy-hp tone-bad">
            <span class="caption">HP </span>
            {hp === null || max_hp === null ? (
              <span class="level level-secret" />
            ) : (
              <Pips left={hp} of={max_hp} />
            )}
            <span class="figure">{hp ?? "?"} </span>
          </span>
        )}
        {fighting && successes !== null && threshold !== null && (
          <Bank successes={successes} threshold={Math.max(1, threshold)} />
        )}
      </span>
    </Tap>
  );
}
