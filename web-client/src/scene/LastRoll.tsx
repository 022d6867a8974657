import type { ComponentChildren } from "preact";
import type { Encounter } from "../games/registry";
import { sceneParts } from "../games/scene";
import { Deed, Rolling } from "./Deed";
import { Die } from "./Dice";
import { useRises } from "./motion";
import { CheckSum, ShortSum, toneOf } from "./Sums";
import type { SceneView } from "./wording";
import "./roll.css";
import "./brief.css";

/** The latest check, any other roll if that came after it, and how many rolls have landed on this screen. */
export function useRolls(encounter: Encounter | null) {
  const check = encounter?.last_check ?? null;
  const last = encounter && sceneParts(encounter.kind).lastOtherRoll?.(encounter);
  const other = last && last.seq > (check?.seq ?? 0) ? last : null;
  return { check, other, landed: useRises((other ?? check)?.seq ?? 0) };
}

interface LastRollProps {
  view: SceneView;
  /** Keeps one height, however many parts the sum has. */
  short?: boolean;
  footer?: ComponentChildren;
}

export function LastRoll({ view, short = false, footer = <Rolling view={view} /> }: LastRollProps) {
  const { encounter } = view;
  const { check, other, landed } = useRolls(encounter);
  if (!encounter) return null;
  const tone = other ? `tone-${other.tone}` : check ? toneOf(check) : "tone-plain";
  const Sum = short ? ShortSum : CheckSum;
  let body: ComponentChildren = (
    <p class="roll-empty">
      <Die sides={encounter.dice.sides} face="?" /> No roll yet
    </p>
  );
  if (other) {
    body = other.whole;
  } else if (check) {
    body = (
      <>
        <p class="roll-deed">
          <Deed view={view} deed={check} />
        </p>
        {check.note && (
          <p class="roll-said">
            <q class="said" dir="auto">
              {check.note}
            </q>
          </p>
        )}
        <Sum check={check} encounter={encounter} />
      </>
    );
  }
  return (
    <div class={`roll ${tone} ${short ? "roll-short" : ""}`}>
      <div key={landed} class={landed ? "roll-body roll-landing" : "roll-body"}>
        {body}
      </div>
      {footer}
    </div>
  );
}
