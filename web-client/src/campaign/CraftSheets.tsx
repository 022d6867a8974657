import { Unplug } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { GmView, PlayerView } from "../net/types";
import { Picture } from "../pictures/Picture";
import { healthTone } from "../scene/Gauge";
import { Bar } from "../scene/Pips";
import { Badge, Name, words } from "../ui";
import { pointsOf } from "./condition";
import "./campaign.css";

type CrewView = GmView | PlayerView;

function pictureOf(view: CrewView, craft: string) {
  const shelved = "library" in view ? [...view.library.ships, ...view.library.vehicles] : [];
  const inScene = view.encounter?.craft === craft ? view.encounter.craft_picture : null;
  return inScene ?? shelved.find(({ name }) => name === craft)?.picture;
}

export function damagedCraft({ conditions = {} }: CrewView) {
  return Object.entries(conditions);
}

interface SheetsProps {
  view: CrewView;
  /** What can be done about a craft's damage. */
  actions?(craft: string): ComponentChildren;
}

/** What the table remembers of each craft between scenes. */
export function CraftSheets({ view, actions }: SheetsProps) {
  return (
    <ul class="craft-sheets" aria-label="Craft">
      {damagedCraft(view).map(([craft, condition]) => (
        <li key={craft} class="craft-sheet stack tight">
          <div class="craft-sheet-head">
            <Picture id={pictureOf(view, craft)} alt="" />
            <h3 class="grow">
              <Name>{craft}</Name>
            </h3>
            {actions?.(craft)}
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
