import type { ComponentChildren } from "preact";
import { Name } from "../ui/Name";
import { Deed, Rolling } from "./Deed";
import { Die } from "./Dice";
import { useRises } from "./motion";
import { CheckSum, DamageSum, ShortSum, toneOf } from "./Sums";
import { difficultyName, type Encounter, type SceneView } from "./wording";
import "./roll.css";
import "./brief.css";

/** The latest check, the damage if that came after it, and how many rolls have landed on this screen. */
export function useRolls(encounter: Encounter | null) {
  const check = encounter?.last_check ?? null;
  const hit = encounter?.kind === "race" ? encounter.last_damage : null;
  const damage = hit && hit.seq > (check?.seq ?? 0) ? hit : null;
  return { check, damage, landed: useRises((damage ?? check)?.seq ?? 0) };
}

interface LastRollProps {
  view: SceneView;
  /** Keeps one height, however many parts the sum has. */
  short?: boolean;
  footer?: ComponentChildren;
}

export function LastRoll({ view, short = false, footer = <Rolling view={view} /> }: LastRollProps) {
  const { encounter } = view;
  const { check, damage, landed } = useRolls(encounter);
  if (!encounter) return null;
  const tone = damage ? "tone-bad" : check ? toneOf(check) : "tone-plain";
  const Sum = short ? ShortSum : CheckSum;
  let body: ComponentChildren = (
    <p class="roll-empty">
      <Die sides={encounter.kind === "race" ? 10 : 20} face="?" /> No roll yet
    </p>
  );
  if (damage) {
    body = (
      <>
        <p class="roll-deed">
          <b>
            <Name clip>{encounter.craft}</Name>
          </b>{" "}
          takes a hit
        </p>
        <DamageSum damage={damage} />
      </>
    );
  } else if (check) {
    body = (
      <>
        <p class="roll-deed">
          <Deed view={view} deed={check} />
        </p>
        <Sum check={check} against={difficultyName(encounter)} />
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
