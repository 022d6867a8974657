import type { ComponentChildren } from "preact";
import type { Encounter } from "../games/registry";
import { sceneParts } from "../games/scene";
import { type Crew, crewById } from "./crews";
import { Deed, Rolling } from "./Deed";
import { Die } from "./Dice";
import { useRises } from "./motion";
import { CheckSum, ShortSum, toneOf } from "./Sums";
import type { SceneView } from "./wording";
import "./roll.css";
import "./brief.css";

/** A crew sees its own checks and its opponents', and not those of the other crews. */
function latestCheck(encounter: Encounter | null, crew: Crew | undefined) {
  const check = encounter?.last_check ?? null;
  return !crew || check?.side === "opponents" ? check : crew.last_check;
}

/** The latest check, any other roll if that came after it, and how many rolls have landed on this screen. */
export function useRolls(encounter: Encounter | null, crew?: string | null) {
  const own = crewById(encounter, crew);
  const check = latestCheck(encounter, own);
  const last = encounter && sceneParts(encounter.kind).lastOtherRoll?.(encounter, own?.id);
  const other = last && last.seq > (check?.seq ?? 0) ? last : null;
  return { check, other, landed: useRises((other ?? check)?.seq ?? 0) };
}

interface LastRollProps {
  view: SceneView;
  /** Of several crews, the one whose rolls to show. */
  crew?: string | null | undefined;
  /** Keeps one height, however many parts the sum has. */
  short?: boolean;
  footer?: ComponentChildren;
}

export function LastRoll({
  view,
  crew,
  short = false,
  footer = <Rolling view={view} crew={crew} />,
}: LastRollProps) {
  const { encounter } = view;
  const { check, other, landed } = useRolls(encounter, crew);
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
          <Deed view={view} deed={check} named={!crew && !short} />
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
    <div class={`roll ${tone} ${short ? "roll-short" : ""} ${check?.crew ? "roll-crewed" : ""}`}>
      <div key={landed} class={landed ? "roll-body roll-landing" : "roll-body"}>
        {body}
      </div>
      {footer}
    </div>
  );
}
