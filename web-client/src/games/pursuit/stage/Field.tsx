import type { PursuitView } from "../../../net/protocol";
import { Scenery } from "../../../scene/art/Scenery";
import { useRises } from "../../../scene/motion";
import { OpponentPlate } from "../../../scene/OpponentPlate";
import { VerdictCard } from "../../../scene/VerdictCard";
import { WinMeter } from "../../../scene/WinMeter";
import type { FieldProps } from "../../scene";
import { CloseUp } from "./CloseUp";
import { ObstacleCard } from "./ObstacleCard";
import { Route } from "./Route";
import { courseInWords } from "./standing";
import { Turns } from "./Turns";
import { TERRAINS } from "./terrains";
import "./field.css";
import "./closeUp.css";
import "./route.css";
import "./card.css";
import "./layouts.css";

export function Field({ encounter: chase, characters, chance }: FieldProps<PursuitView>) {
  const { terrain, obstacle, cleared } = chase;
  const { Backdrop } = TERRAINS[terrain];
  const dashes = useRises(cleared);
  return (
    <div class="field-of-play field-run" data-terrain={terrain} data-dash={dashes ? dashes % 2 : undefined}>
      <Scenery encounter={chase}>
        <Backdrop progress={cleared} />
      </Scenery>
      <div class="run-view">
        <p class="visually-hidden">{courseInWords(chase)}</p>
        <CloseUp chase={chase} />
        <div class="run-top">
          <OpponentPlate encounter={chase} />
          {obstacle && <Turns encounter={chase} characters={characters} />}
          {chance !== null && <WinMeter chance={chance} />}
        </div>
        <Route chase={chase} />
      </div>
      <div class="run-slot">
        {obstacle ? <ObstacleCard chase={chase} obstacle={obstacle} /> : <VerdictCard encounter={chase} />}
      </div>
    </div>
  );
}
