import type { CheckView } from "../../net/protocol";
import type { Roll, RollStage } from "../director/beats";
import { BigDie } from "./BigDie";

export function hasLanded(stage: RollStage): boolean {
  return stage === "landed" || stage === "verdict";
}

/** The words for a die's highest or lowest face. */
export function extremeOf({ keep, dice, rolled, sides }: CheckView) {
  const face = keep === "exploding" ? dice[0] : rolled;
  const look = face === sides ? ("best" as const) : face === 1 ? ("worst" as const) : undefined;
  if (!look) return null;
  const exploded = look === "best" ? "Critical! One more die is added" : "Fumble! One more die is subtracted";
  return { look, words: keep === "exploding" ? exploded : `Natural ${face}` };
}

/** A roll's dice. An exploding die's second would tell what the first shows, so it comes only once that has landed. */
export function Thrown({ roll, stage, seed = 0 }: { roll: Roll; stage: RollStage; seed?: number }) {
  const { check } = roll;
  const landed = hasLanded(stage);
  const all = check ? check.dice : roll.damage.dice;
  const exploding = check?.keep === "exploding";
  const faces = all.length === 0 ? [null] : exploding && !landed ? all.slice(0, 1) : all;
  const kept = check && !exploding && check.rolled !== null ? all.indexOf(check.rolled) : 0;
  const lookOf = (index: number) => {
    if (!check || !landed) return undefined;
    return index === kept ? extremeOf(check)?.look : exploding ? undefined : "dropped";
  };
  return (
    <span class="thrown" style={{ "--dice": faces.length }} data-many={check ? undefined : ""}>
      {faces.map((face, index) => [
        exploding && index > 0 && (
          <span key="sign" class="thrown-sign figure">
            {all[0] === 1 ? "−" : "+"}
          </span>
        ),
        <BigDie
          key={index}
          sides={check?.sides ?? 6}
          stage={stage}
          face={landed ? face : null}
          seed={seed + index}
          look={lookOf(index)}
        />,
      ])}
    </span>
  );
}
