import type { ComponentChildren } from "preact";
import { signed } from "../ui/format";
import { Deed, Now } from "./Deed";
import { Dice } from "./Dice";
import { LastRoll, useRolls } from "./LastRoll";
import { Foil, numeral, Remarks, toneOf, Verdict } from "./Sums";
import { Tap } from "./Tap";
import { RealDice } from "./Term";
import type { SceneView } from "./wording";

/** The last roll in one line, which opens into the whole sum. */
export function RollLine({ view, crew }: { view: SceneView; crew?: string | null | undefined }) {
  const { encounter } = view;
  const { check, other, landed } = useRolls(encounter, crew);
  if (!encounter) return null;
  const line = (tone: string, children: ComponentChildren) => (
    <Tap class={`roll-line ${tone}`} title="The last roll" text={<LastRoll view={view} crew={crew} />}>
      <span key={landed} class={landed ? "roll-landing" : undefined}>
        {children}
      </span>
    </Tap>
  );
  if (other) return line(`tone-${other.tone}`, other.line);
  if (!check) return <Now view={view} crew={crew} />;
  return line(
    toneOf(check),
    <>
      <Dice check={check} />
      <span class="roll-brief">
        <span class="roll-deed">
          <Remarks check={check} encounter={encounter} brief />
          <Deed view={view} deed={check} quoted />{" "}
        </span>
        <Foil check={check} brief />
        {check.total !== null && !check.foiled_by && (
          <span class="figure">
            {numeral(check.rolled ?? 0)} {signed(check.total - (check.rolled ?? 0))} = {numeral(check.total)}
            {check.dc !== null && (
              <span class="muted">
                {" "}
                vs {encounter.dice.difficulty} {check.dc}
              </span>
            )}{" "}
          </span>
        )}
      </span>
      {check.typed && <RealDice />}
      <Verdict check={check} encounter={encounter} />
    </>,
  );
}
