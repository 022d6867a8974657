import { ShieldCheck, Unplug } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Picture } from "../pictures/Picture";
import { healthTone } from "../scene/Gauge";
import { Bar } from "../scene/Pips";
import { Badge, Name, words } from "../ui";
import { pointsOf } from "./condition";
import type { CraftSheet } from "./fleet";
import "./campaign.css";

interface SheetsProps {
  sheets: CraftSheet[];
  /** What can be done about a craft's damage. */
  actions?(craft: string): ComponentChildren;
}

/** What the table remembers of each craft between scenes. */
export function CraftSheets({ sheets, actions }: SheetsProps) {
  return (
    <ul class="craft-sheets" aria-label="Craft">
      {sheets.map(({ craft, picture, condition, damaged }) => (
        <li key={craft} class="craft-sheet stack tight">
          <div class="craft-sheet-head">
            <Picture id={picture} alt="" />
            <h3 class="grow">
              <Name>{craft}</Name>
            </h3>
            {damaged ? (
              actions?.(craft)
            ) : (
              <Badge tone="good" icon={ShieldCheck}>
                Undamaged
              </Badge>
            )}
          </div>
          {pointsOf(condition).map(({ field, name, of, lost }) => (
            <p key={field} class={`craft-points ${healthTone(of - lost, of)}`}>
              <span class="eyebrow">{name}</span> <Bar left={of - lost} of={of} />{" "}
              <span class="figure">
                {of - lost}
                <span class="muted small">/{of}</span>
              </span>
            </p>
          ))}
          {Boolean(condition.wrecked?.length) && (
            <p class="row tight">
              {condition.wrecked?.map((system) => (
                <Badge key={system} tone="bad" icon={Unplug}>
                  {words(system)} wrecked{" "}
                </Badge>
              ))}
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}
